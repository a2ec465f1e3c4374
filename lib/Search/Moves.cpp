#include "Search/Moves.h"
#include "Graph/Meaning.h"
#include "Support/SharedMemo.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringSet.h"
#include <map>
#include <mutex>

using namespace llvm;

namespace simdtidy {
namespace {

/// Runs a row on inputs whose bytes are all distinct, and sees where they go.
class Probe {
public:
  Probe(const Intrinsic &Row, ArrayRef<Argument> Arguments)
      : Row(Row), Arguments(Arguments), Given(Table.makeInput(128)) {}

  SmallVector<Pick, 16> run(BytesRef Control) {
    SmallVector<BytesRef, 4> Operands;
    for (const auto [Ty, Is] : zip(Row.Operands, Arguments))
      Operands.push_back(
          Is == Argument::Control
              ? Control
              : BytesRef(Given).slice(Is == Argument::First ? 0 : 64, Ty.Size));
    const Bytes Value = evaluate(Row, Operands, Table).value_or(Bytes());
    return to_vector<16>(map_range(Value, [&](Byte B) { return pickOf(B); }));
  }

private:
  Pick pickOf(Byte B) const {
    const Term &T = Table[B];
    if (T.Is == Term::Input)
      return B - Given[0];
    if (T.Is == Term::Sign)
      return PickSign | pickOf(T.Of);
    if (T.Is == Term::Result && Row.Meaning == Family::Pack)
      return pickOf(Table.lane(T.Of).Operands[0][T.Index]);
    return B == 0 ? PickZero : PickNothing;
  }

  const Intrinsic &Row;
  ArrayRef<Argument> Arguments;
  Terms Table;
  Bytes Given;
};

bool isShift(const Intrinsic &Row) {
  return has(Row.Op, trait::Shifts | trait::Rotates);
}

/// The immediates that can differ in what they do.
SmallVector<unsigned> immediatesOf(const Intrinsic &Row) {
  if (Row.Operands.back() != ImmediateType)
    return {0};
  const unsigned Count = Row.width() / Row.Element;
  if (isShift(Row)) {
    auto Counts = to_vector_of<unsigned>(map_range(
        seq<unsigned>(1, Row.Element), [](unsigned N) { return N * 8; }));
    if (Row.Op == LaneOp::ShiftRightS)
      Counts.push_back((Row.Element * 8) - 1);
    return Counts;
  }
  switch (Row.Meaning) {
  case Family::AlignBytes:
  case Family::ShiftBytesLeft:
  case Family::ShiftBytesRight:
    return to_vector_of<unsigned>(seq(1, 16));
  case Family::AlignElements:
  case Family::Insert:
    return to_vector_of<unsigned>(seq(Count));
  case Family::Extract:
    // The first element has a cast or a move of its own.
    return to_vector_of<unsigned>(seq<unsigned>(Row.Element >= 4, Count));
  case Family::Blend:
  case Family::Shuffle2:
    return to_vector_of<unsigned>(seq(1U << std::min(Count, 8U)));
  default:
    return to_vector_of<unsigned>(seq(256));
  }
}

/// Nothing if the row has more than two inputs.
std::optional<SmallVector<Argument, 3>> argumentsOf(const Intrinsic &Row,
                                                    int Control) {
  SmallVector<Argument, 3> Arguments;
  unsigned Inputs = 0;
  for (int Index = 0; Index < static_cast<int>(Row.Operands.size()); ++Index)
    Arguments.push_back(Index == Control ? Argument::Control
                                         : static_cast<Argument>(Inputs++));
  return Inputs <= 2 ? std::optional(Arguments) : std::nullopt;
}

/// The move with one input only: the other is the same value, or zeros.
Move withOneInput(Move M, Argument Replaced, Argument With) {
  for (Argument &Is : M.Arguments)
    if (Is != Argument::Control)
      Is = Is == Replaced ? With : Argument::First;
  for (Pick &P : M.Picks)
    if (P < PickZero)
      P = With == Argument::Zeros &&
                  (P / 64) % 2 == static_cast<unsigned>(Replaced)
              ? PickZero
              : P & ~64;
  const Type Left = M.Inputs[Replaced == Argument::First];
  M.Inputs = {Left};
  return M;
}

bool keepsWhole(ArrayRef<Pick> Picks, unsigned Element) {
  return Element <= Picks.size() &&
         all_of(enumerate(Picks), [&](const auto &Entry) {
           const unsigned Offset = Entry.index() % Element;
           const Pick First = Picks[Entry.index() - Offset];
           return First >= PickSign
                      ? Entry.value() == First
                      : First % Element == 0 && Entry.value() == First + Offset;
         });
}

Move withShortcuts(Move M) {
  // An odd stride spreads the few pairs that are kept over the vector.
  for (unsigned Count = 0; Count < M.Picks.size(); ++Count) {
    const unsigned At = (Count * 7) % M.Picks.size();
    const unsigned First = find(M.Picks, M.Picks[At]) - M.Picks.begin();
    if (M.Picks[At] >= PickZero) {
      M.Unfilled |= ByteMask(1) << At;
      continue;
    }
    M.InputParts[(M.Picks[At] / 64) % 2].Places |= ByteMask(1) << At;
    if (First != At && M.Twins.size() < 4)
      M.Twins.emplace_back(First, At);
  }
  while (keepsWhole(M.Picks, 2 * M.Grain))
    M.Grain *= 2;
  M.IsPlain =
      M.Twins.empty() && M.Row->Meaning != Family::Pack &&
      all_of(M.Picks, [](Pick P) { return P < PickSign || P == PickZero; });
  return M;
}

bool readsAllInputs(const Move &M) {
  return all_of(seq(M.Inputs.size()), [&](size_t Input) {
    return any_of(
        M.Picks, [&](Pick P) { return P < PickZero && (P / 64) % 2 == Input; });
  });
}

int steeringOperand(const Intrinsic &Row) {
  if (Row.Op == LaneOp::And || Row.Op == LaneOp::Select)
    return Row.Operands.size() - 1;
  for (const auto [Index, Ty] : enumerate(Row.Operands))
    if (Ty != ImmediateType && isControl(Row, Index))
      return Index;
  return -1;
}

bool canMove(const Intrinsic &Row) {
  if (Row.Mask != Masking::None || Row.Operands.empty() || Row.isStore() ||
      any_of(Row.Operands,
             [](Type Ty) { return Ty.Kind == TypeKind::Pointer; }))
    return false;
  if (Row.Meaning == Family::Set || Row.Meaning == Family::SetReversed)
    return Row.Operands.size() == 1;
  return !is_contained({Family::Cast, Family::AddSub, Family::FusedAddSub,
                        Family::TestZero, Family::SignMask},
                       Row.Meaning);
}

std::vector<Move> decodeMoves(const Intrinsic &Row) {
  if (!canMove(Row) || steeringOperand(Row) >= 0 ||
      (Row.Op != LaneOp::None && !isShift(Row) && Row.Meaning != Family::Pack))
    return {};
  const int Last = Row.Operands.size() - 1;
  Move M{&Row,
         *argumentsOf(Row, Row.Operands[Last] == ImmediateType ? Last : -1)};
  copy_if(Row.Operands, std::back_inserter(M.Inputs),
          [](Type Ty) { return Ty != ImmediateType; });

  std::vector<Move> Moves;
  StringSet<> Seen;
  const auto Add = [&](const Move &New) {
    std::string Key(reinterpret_cast<const char *>(New.Picks.data()),
                    New.Picks.size_in_bytes());
    Key += static_cast<char>(is_contained(New.Arguments, Argument::Zeros));
    if (readsAllInputs(New) && Seen.insert(Key).second)
      Moves.push_back(withShortcuts(New));
  };
  Probe Run(Row, M.Arguments);
  for (const unsigned Immediate : immediatesOf(Row)) {
    M.Immediate = Immediate;
    M.Picks = Run.run(fromInteger(Immediate, ImmediateType.Size));
    Add(M);
    if (M.Inputs.size() == 1 || !M.Inputs[1].isVector())
      continue;
    Add(withOneInput(M, Argument::Second, Argument::First));
    Add(withOneInput(M, Argument::Second, Argument::Zeros));
    Add(withOneInput(M, Argument::First, Argument::Zeros));
  }
  return Moves;
}

std::optional<Steered> decodeSteering(const Intrinsic &Row) {
  const int Control = canMove(Row) ? steeringOperand(Row) : -1;
  if (Control < 0)
    return std::nullopt;
  Steered S{&Row, *argumentsOf(Row, Control), Row.Operands[Control],
            static_cast<unsigned>(Row.Operands.size() - 1), Row.Element};
  const unsigned Count = Row.Result.Size / S.Element;
  S.Elements.resize(Count);
  const bool Indexes = Row.Op == LaneOp::None && S.ControlType.isVector();
  // Downwards, so that the least control for each pick is the one that stays.
  auto Controls = to_vector_of<uint8_t>(reverse(seq(Indexes ? 2 * Count : 1)));
  Controls.insert(Controls.begin(), 0xff);

  Probe Run(Row, S.Arguments);
  for (const uint8_t Value : Controls) {
    const SmallVector<Pick, 16> Picks =
        Run.run(S.control(SmallVector<uint8_t, 64>(Count, Value)));
    for (auto [Index, Choices] : enumerate(S.Elements)) {
      const Pick P = Picks[Index * S.Element];
      if (P == PickZero) {
        Choices.CanZero = true;
        Choices.ControlForZero = Value;
      } else {
        Choices.Reach[P / 64] |= ByteMask(1) << (P % 64);
        Choices.ControlFor[P] = Value;
      }
    }
  }
  return S;
}

template <class T>
const T &decodeOnce(const Intrinsic &Row, T (*Decode)(const Intrinsic &)) {
  static auto &Decoded = *new SharedMemo<const Intrinsic *, T>;
  return Decoded.get(&Row, [&] { return Decode(Row); });
}

/// A pack moves bytes only if what it cuts off is the extension of what it
/// keeps.
void requireExtension(const Move &M, const Pattern &Goal,
                      std::array<Pattern, 2> &Needed) {
  const unsigned Kept = M.Row->To;
  for (unsigned At = 0; At < Goal.size(); At += Kept) {
    const Pick P = M.Picks[At];
    if (P == PickZero || (Goal.At[At] == Any && Goal.At[At + Kept - 1] == Any))
      continue;
    ByteSymbol *Lane = &Needed[P / 64].At[P % 64];
    const bool Signed = M.Row->Op == LaneOp::NarrowS;
    if (Signed && Lane[Kept - 1] == Any)
      Lane[Kept - 1] = 0;
    std::fill_n(Lane + Kept, Kept, Signed ? signOf(Lane[Kept - 1]) : 0);
  }
}

} // namespace

bool Move::invert(const Pattern &Goal, std::array<Pattern, 2> &Needed) const {
  for (const auto [Input, Ty] : enumerate(Inputs))
    Needed[Input] = Pattern(Ty);
  if (IsPlain) {
    for (unsigned Index = 0, Size = Goal.size(); Index < Size; ++Index)
      if (const Pick P = Picks[Index]; P != PickZero)
        Needed[P / 64].At[P % 64] = Goal.At[Index];
      else if (Goal.At[Index] != 0 && Goal.At[Index] != Any)
        return false;
    return true;
  }
  for (unsigned Index = 0; Index < Goal.size(); ++Index) {
    ByteSymbol Wanted = Goal.At[Index];
    const Pick P = Picks[Index];
    if (Wanted == Any || (P == PickZero && Wanted == 0))
      continue;
    if (P >= PickZero)
      return false;
    ByteSymbol &Given = Needed[(P / 64) % 2].At[P % 64];
    if (P & PickSign) {
      if (Given != Any && signOf(Given) == Wanted)
        continue;
      if (Wanted != 0 && !(Wanted & SignFlag))
        return false;
      Wanted &= ~SignFlag;
    }
    if (Given != Any && Given != Wanted)
      return false;
    Given = Wanted;
  }
  if (Row->Meaning == Family::Pack)
    requireExtension(*this, Goal, Needed);
  return true;
}

Pattern Move::apply(const Pattern &First, const Pattern &Second) const {
  Pattern Made(Row->Result);
  for (const auto [Index, P] : enumerate(Picks)) {
    if (P >= PickZero) {
      Made.At[Index] = P == PickZero ? 0 : Any;
      continue;
    }
    const ByteSymbol S = (P & 64 ? Second : First).At[P % 64];
    Made.At[Index] = (P & PickSign) && S != Any ? signOf(S) : S;
  }
  return Made;
}

Bytes Steered::control(ArrayRef<uint8_t> PerElement) const {
  if (ControlType.Kind == TypeKind::Mask) {
    uint64_t Bits = 0;
    for (const uint8_t Value : reverse(PerElement))
      Bits = (Bits << 1) | (Value & 1);
    return fromInteger(Bits, ControlType.Size);
  }
  Bytes Control;
  for (const uint8_t Value : PerElement) {
    Control.push_back(Value);
    Control.append(Element - 1, Value == 0xff ? 0xff : 0);
  }
  return Control;
}

ArrayRef<Move> movesOf(const Intrinsic &Row) {
  return decodeOnce(Row, decodeMoves);
}

const Steered *steeringOf(const Intrinsic &Row) {
  const std::optional<Steered> &Found = decodeOnce(Row, decodeSteering);
  return Found ? &*Found : nullptr;
}

} // namespace simdtidy
