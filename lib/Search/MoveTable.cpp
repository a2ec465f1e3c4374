#include "Search/MoveTable.h"
#include "Search/AvailableRows.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringSet.h"

using namespace llvm;

namespace simdtidy {
namespace {

constexpr unsigned PickCount = PickZero + 1;
using MoveSet = SmallVector<uint64_t, 64>;

/// Keeps in Set what is also in Other, and clears Other. False if none is left.
bool intersect(MoveSet &Set, MoveSet &Other) {
  uint64_t Left = 0;
  for (unsigned Chunk = 0; Chunk < Set.size(); ++Chunk) {
    Left |= Set[Chunk] &= Other[Chunk];
    Other[Chunk] = 0;
  }
  return Left != 0;
}

double castPenalty(Type Have, Type Want) {
  if (Have.Kind == Want.Kind)
    return 0;
  return Have.Kind == TypeKind::IntVector || Want.Kind == TypeKind::IntVector
             ? DomainCastPenalty
             : FloatCastPenalty;
}

unsigned bytesInPlace(const Move &M) {
  return count_if(enumerate(M.Picks), [](const auto &Entry) {
    return Entry.value() == Entry.index();
  });
}

/// A splat, or one rising pair of lanes twice, is known at a glance.
bool repeatsItsLanes(const Move &M) {
  const unsigned Pair = M.Immediate & 15;
  return M.Row->Meaning == Family::Shuffle4 && M.Inputs.size() == 1 &&
         M.Immediate >> 4 == Pair && Pair / 4 >= Pair % 4;
}

/// Gives equal numbers to the input parts that put the same bytes in the same
/// places.
void numberRoutes(Move &M, StringMap<unsigned> &Routes) {
  for (InputPart &Own : M.InputParts) {
    std::string Key(M.Picks.size(), '\xff');
    bool Stays = true;
    for (const auto [At, P] : enumerate(M.Picks)) {
      if (!hasByte(Own.Places, At))
        continue;
      Key[At] = static_cast<char>(P & ~64);
      Stays &= (P & ~64U) == At;
    }
    if (!Stays)
      Own.Route = Routes.try_emplace(Key, Routes.size() + 1).first->second;
  }
}

} // namespace

MatchedMove MatchedMove::of(const Move &M) {
  return {M.Row,
          M.Arguments,
          fromInteger(M.Immediate, ImmediateType.Size),
          {},
          M.Cost};
}

PlanRef MatchedMove::plan(const PlanRef &First, const PlanRef &Second) const {
  SmallVector<PlanRef, 3> Operands;
  for (const auto [Ty, Is] : zip(Row->Operands, Arguments)) {
    if (Is == Argument::First || Is == Argument::Second)
      Operands.push_back(Is == Argument::First ? First : Second);
    else
      Operands.push_back(
          Plan::constant(Is == Argument::Zeros ? Bytes(Ty.Size, 0) : Control));
  }
  return Plan::call(*Row, std::move(Operands), Cost);
}

void MoveTable::Index::build(unsigned Size) {
  Chunks = divideCeil(Moves.size(), 64);
  Offsets.assign((Size + 4) * PickCount, 0);
  Bits.resize(1);
  for (const auto [Number, M] : enumerate(Moves))
    for (const auto [At, P] : enumerate(M.Picks))
      for (const size_t Place : {At, Size + (At / 16)}) {
        if (P == PickNothing)
          continue;
        uint32_t &Offset = Offsets[(Place * PickCount) + P];
        if (!Offset) {
          Offset = Bits.size();
          Bits.resize(Offset + Chunks);
        }
        Bits[Offset + (Number / 64)] |= uint64_t(1) << (Number % 64);
      }
}

void MoveTable::Index::unite(uint64_t *Set, unsigned Place, Pick P) const {
  if (const uint32_t Offset = Offsets[(Place * PickCount) + P]) {
    const uint64_t *Members = &Bits[Offset];
    for (unsigned Chunk = 0, End = Chunks; Chunk < End; ++Chunk)
      Set[Chunk] |= Members[Chunk];
  }
}

bool MoveTable::holds(const Intrinsic &Row, Type Result) {
  return (Result.isVector()
              ? Row.Result.isVector() && Row.Result.Size == Result.Size
              : Row.Result == Result) &&
         (steeringOf(Row) || !movesOf(Row).empty());
}

MoveTable::MoveTable(Type Result, const AvailableRows &Available)
    : Available(Available), Size(Result.Size) {
  struct Priced {
    const Move *M;
    double Cost;
    int InPlace;
  };
  std::vector<Priced> All;
  for (const Intrinsic *Row : Available.rows()) {
    if (!holds(*Row, Result))
      continue;
    const double Cost =
        Available.estimate(*Row) + castPenalty(Row->Result, Result);
    // A mask written as floats for integer data would be unreadable.
    if (const Steered *S = steeringOf(*Row);
        S && (Row->Op == LaneOp::None || Row->Result.Kind == Result.Kind))
      Steerings.emplace_back(S, Cost);
    for (const Move &M : movesOf(*Row)) {
      const double Extra =
          is_contained(M.Arguments, Argument::Zeros)
              ? Available.estimate(ConstantKind::Idiom)
              : (RepeatedInputPenalty *
                 (count(M.Arguments, Argument::First) - 1)) +
                    (SecondInputPenalty * (M.Inputs.size() - 1));
      All.push_back(
          {&M,
           Cost + Extra +
               (Row->Operands.back() == ImmediateType ? ImmediatePenalty : 0),
           static_cast<int>(bytesInPlace(M))});
    }
  }
  // Where bytes do not matter, the immediate that leaves them alone reads best,
  // after those that repeat.
  stable_sort(All, [](const Priced &A, const Priced &B) {
    return std::tuple(A.Cost, !repeatsItsLanes(*A.M), -A.InPlace) <
           std::tuple(B.Cost, !repeatsItsLanes(*B.M), -B.InPlace);
  });
  stable_sort(Steerings, less_second());

  StringSet<> Seen;
  for (const auto &[M, Cost, InPlace] : All) {
    const bool IsIndirect =
        M->Row->Meaning == Family::Pack || !M->Inputs.back().isVector();
    const StringRef Key(reinterpret_cast<const char *>(M->Picks.data()),
                        M->Picks.size_in_bytes());
    if (!IsIndirect && (!Seen.insert(Key).second ||
                        (Result.isVector() && InPlace == Result.Size)))
      continue;
    (IsIndirect ? Indirect : Indexes[M->Inputs.size() - 1].Moves)
        .emplace_back(*M)
        .Cost = Cost;
  }
  for (Index &Sets : Indexes) {
    Sets.Moves.shrink_to_fit();
    Sets.build(Size);
    Sets.Bits.shrink_to_fit();
  }
  StringMap<unsigned> Routes;
  for (Move &M : Indexes[1].Moves)
    numberRoutes(M, Routes);
  RouteCount = Routes.size() + 1;
}

void MoveTable::matchMoves(const Pattern &Goal, const SourceSet &Sources,
                           ArrayRef<unsigned> Inputs, MatchedMove &Best) const {
  const Index &Sets = Indexes[Inputs.size() - 1];
  if (Sets.Moves.empty() || Sets.Moves.front().Cost >= Best.Cost)
    return;
  MoveSet Left(Sets.Chunks, ~uint64_t(0)), Giving(Sets.Chunks, 0);
  // An odd stride visits every byte, and meets a mismatch sooner than in order.
  for (unsigned Count = 0; Count < Size; ++Count) {
    const unsigned At = (Count * 7) % Size;
    const ByteSymbol S = Goal.At[At];
    if (S == Any)
      continue;
    if (S == 0)
      Sets.unite(Giving.data(), At, PickZero);
    for (const auto [Input, Number] : enumerate(Inputs)) {
      const Pick Base = Input * 64;
      forEachBit(Sources[Number].placesOf(S), [&](unsigned From) {
        Sets.unite(Giving.data(), At, Base + From);
      });
      if (S & SignFlag)
        forEachBit(Sources[Number].placesOf(S & ~SignFlag), [&](unsigned From) {
          Sets.unite(Giving.data(), At, PickSign + Base + From);
        });
    }
    if (!intersect(Left, Giving))
      return;
  }
  const auto *Chunk = find_if(Left, [](uint64_t Bits) { return Bits != 0; });
  const Move &M =
      Sets.Moves[((Chunk - Left.begin()) * 64) + countr_zero(*Chunk)];
  if (M.Cost < Best.Cost) {
    Best = MatchedMove::of(M);
    Best.Sources = {Inputs.front(), Inputs.back()};
  }
}

void MoveTable::matchSteered(const Pattern &Goal, const SourceSet &Sources,
                             ArrayRef<unsigned> Inputs,
                             MatchedMove &Best) const {
  for (const auto &[S, RowCost] : Steerings) {
    if (RowCost + Available.estimate(ConstantKind::Loaded) >= Best.Cost)
      return;
    if (S->InputCount != Inputs.size())
      continue;
    SmallVector<uint8_t, 64> Controls;
    for (const auto [Index, Choices] : enumerate(S->Elements)) {
      const unsigned Start = Index * S->Element;
      std::array<ByteMask, 2> Fits = Choices.Reach;
      bool Zero = Choices.CanZero;
      for (unsigned Offset = 0; Offset < S->Element; ++Offset) {
        const ByteSymbol Wanted = Goal.At[Start + Offset];
        if (Wanted == Any)
          continue;
        Zero &= Wanted == 0;
        for (const auto [Input, Number] : enumerate(Inputs))
          Fits[Input] &= Sources[Number].placesOf(Wanted) >> Offset;
      }
      if (Zero)
        Controls.push_back(Choices.ControlForZero);
      else if (hasByte(Fits[0], Start))
        Controls.push_back(Choices.ControlFor[Start]);
      else if (Fits[0] || Fits[1])
        Controls.push_back(
            Choices.ControlFor[Fits[0] ? countr_zero(Fits[0])
                                       : 64 + countr_zero(Fits[1])]);
      else
        break;
    }
    if (Controls.size() < S->Elements.size())
      continue;
    Bytes Control = S->control(Controls);
    const double Cost = RowCost + Available.estimate(S->ControlType, Control);
    if (Cost < Best.Cost)
      Best = {S->Row,
              S->Arguments,
              std::move(Control),
              {Inputs.front(), Inputs.back()},
              Cost};
  }
}

std::optional<MatchedMove> MoveTable::match(const Pattern &Goal,
                                            const SourceSet &Sources,
                                            double Bound) const {
  // Each of these sets holds some byte, so an input must come from each.
  SmallVector<SourceMask, 64> Holders;
  const ByteMask Needed = Goal.nonZero();
  SourceMask Whole = Sources.vectors(),
             Useful = Needed == Goal.defined() ? 0 : Sources.holdersOf(0);
  forEachBit(Needed, [&](unsigned At) {
    const SourceMask Own = Sources.holdersOf(Goal.At[At]);
    if (Holders.empty() || Holders.back() != Own)
      Holders.push_back(Own);
    Whole &= Own;
    Useful |= Own;
  });
  Useful &= Sources.vectors();

  MatchedMove Best{.Cost = Bound};
  const auto Try = [&](ArrayRef<unsigned> Inputs) {
    matchMoves(Goal, Sources, Inputs, Best);
    matchSteered(Goal, Sources, Inputs, Best);
  };
  forEachBit(Whole & Useful, [&](unsigned Only) { Try(Only); });
  forEachBit(Useful, [&](unsigned First) {
    SourceMask Partners = Useful & ~(SourceMask(1) << First);
    for (const SourceMask Own : Holders)
      Partners &= hasByte(Own, First) ? Useful : Own;
    forEachBit(Partners, [&](unsigned Second) { Try({First, Second}); });
  });
  return Best.Row ? std::optional(std::move(Best)) : std::nullopt;
}

void MoveTable::forEachGathering(const Pattern &Goal, const Source &First,
                                 const Source *Second, bool InBlock,
                                 function_ref<bool(const Move &)> Visit) const {
  const Index &Sets = Indexes[Second != nullptr];
  MoveSet Left(Sets.Chunks, ~uint64_t(0)), Giving(Sets.Chunks, 0);
  for (const auto [At, Wanted] : enumerate(Goal.symbols())) {
    if (Wanted == Any || Wanted == 0)
      continue;
    const ByteSymbol S = Wanted & ~SignFlag;
    for (unsigned Block = 0; Block < Size / 16; ++Block) {
      if (InBlock && Block != At / 16)
        continue;
      forEachBit(First.placesOf(S), [&](unsigned From) {
        Sets.unite(Giving.data(), Size + Block, From);
      });
      forEachBit(Second ? Second->placesOf(S) : 0, [&](unsigned From) {
        Sets.unite(Giving.data(), Size + Block, 64 + From);
      });
    }
    if (!intersect(Left, Giving))
      return;
  }
  for (const auto [Chunk, Members] : enumerate(Left))
    for (uint64_t Bits = Members; Bits; Bits &= Bits - 1)
      if (const size_t Number = (Chunk * 64) + countr_zero(Bits);
          Number >= Sets.Moves.size() || !Visit(Sets.Moves[Number]))
        return;
}

} // namespace simdtidy
