#include "Graph/Meaning.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace simdtidy {
namespace {

constexpr unsigned BlockSize = 16;

/// Value's elements where a variable mask has its bits set, and else Rest's.
Bytes selectByMask(BytesRef Value, BytesRef Mask, BytesRef Rest,
                   unsigned Element, Terms &Table) {
  Bytes Chosen;
  for (unsigned At = 0; At < Value.size(); At += Element) {
    const unsigned Index = At / Element;
    Bytes Top = Table.apply(LaneOp::ShiftLeft, Mask.slice(Index / 8, 1), 1,
                            7 - (Index % 8));
    // So that an element depends on its own comparison alone.
    if (const Term &Bits = Table[Mask[Index / 8]];
        Bits.Is == Term::Result && Table.lane(Bits.Of).Op == LaneOp::TopBits)
      Top = {Table.lane(Bits.Of).Operands[0][Index % 8]};
    for (unsigned Part = At; Part < At + Element; ++Part)
      append_range(Chosen,
                   Table.apply(LaneOp::Select,
                               {Rest.slice(Part, 1), Value.slice(Part, 1), Top},
                               1));
  }
  return Chosen;
}

/// Builds the result of one call, less its mask, from the lowest byte up.
class Evaluator {
public:
  Evaluator(const Intrinsic &Row, ArrayRef<BytesRef> In, Terms &Table)
      : Row(Row), In(In), Table(Table), Size(Row.Result.Size), E(Row.Element),
        Count(E ? Size / E : 0) {
    if (!Row.Operands.empty() &&
        Row.Operands.back().Kind == TypeKind::Immediate) {
      Imm = toInteger(In.back());
      if (Row.Meaning != Family::ShuffleVector)
        this->In = In.drop_back();
    } else if (Row.Meaning == Family::ShiftByCount) {
      Imm = toInteger(In.back().take_front(8));
      this->In = In.drop_back();
    }
  }

  Bytes run() {
    if (Row.isStore())
      store();
    else if (!moveElements() && !moveBlocks() && !moveLanes() && !load())
      calculate();
    return std::move(Out);
  }

private:
  BytesRef element(BytesRef Value, unsigned Index) const {
    return Value.slice(size_t{Index} * E, E);
  }
  unsigned control(BytesRef Value, unsigned Index) const {
    return element(Value, Index)[0];
  }
  unsigned field(unsigned Index) const { return (Imm >> (2 * Index)) & 3; }
  void put(BytesRef Value) { Out.append(Value.begin(), Value.end()); }
  void fill(Byte B) { Out.resize(Size, B); }
  void repeat() {
    for (unsigned Index = 0; Out.size() < Size; ++Index)
      Out.push_back(Byte(Out[Index]));
  }
  /// Each element of the result is the one that Pick gives; none means zero.
  bool each(function_ref<BytesRef(unsigned)> Pick) {
    for (unsigned Index = 0; Index < Count; ++Index) {
      put(Pick(Index));
      Out.resize(size_t{Index + 1} * E, 0);
    }
    return true;
  }
  /// Element Index of A followed by B, each of Length elements.
  BytesRef ofTwo(BytesRef A, BytesRef B, unsigned Index, unsigned Length,
                 unsigned Base = 0) const {
    if (Index >= 2 * Length)
      return {};
    return element(Index < Length ? A : B, Base + (Index % Length));
  }

  bool moveElements();
  bool moveBlocks();
  bool moveLanes();
  bool load();
  void store();
  void calculate();
  Bytes lane(LaneOp Op, unsigned Index);
  void putTopBits(Bytes Tops);
  void putDotProducts();
  void putWhetherZero();
  void putTruth(Byte Holds);
  void putNarrowed(BytesRef Value);

  const Intrinsic &Row;
  ArrayRef<BytesRef> In;
  Terms &Table;
  unsigned Size, E, Count;
  uint64_t Imm = 0;
  Bytes Out;
};

/// Families that pick elements from anywhere in their operands.
bool Evaluator::moveElements() {
  switch (Row.Meaning) {
  case Family::MoveHighToLow:
    return each([&](unsigned I) { return element(In[1 - I], 1); });
  case Family::MoveScalar:
    return each([&](unsigned I) { return element(In[I == 0], I); });
  case Family::DuplicateEven:
    return each([&](unsigned I) { return element(In[0], I & ~1U); });
  case Family::DuplicateOdd:
    return each([&](unsigned I) { return element(In[0], I | 1); });
  case Family::Shuffle4:
    return each([&](unsigned I) {
      return element(I % 4 < 2 ? In.front() : In.back(),
                     (I & ~3U) + field(I % 4));
    });
  case Family::ShuffleLow:
  case Family::ShuffleHigh:
    return each([&](unsigned I) {
      const bool Moves = (I % 8 < 4) == (Row.Meaning == Family::ShuffleLow);
      return element(In[0], Moves ? (I & ~3U) + field(I % 4) : I);
    });
  case Family::Shuffle2:
    return each([&](unsigned I) {
      return element(I % 2 ? In.back() : In.front(),
                     (I & ~1U) + ((Imm >> I) & 1));
    });
  case Family::PermuteBlocks:
    return each([&](unsigned I) {
      return ofTwo(In[0], In[1], (Imm >> (4 * I)) & 0xb, 2);
    });
  case Family::Permute:
    return each(
        [&](unsigned I) { return element(In[0], control(In[1], I) % Count); });
  case Family::PermuteIndexFirst:
    return each(
        [&](unsigned I) { return element(In[1], control(In[0], I) % Count); });
  case Family::PermuteTwo:
    return each([&](unsigned I) {
      return ofTwo(In[0], In[2], control(In[1], I) % (2 * Count), Count);
    });
  case Family::AlignElements:
    return each([&](unsigned I) {
      return ofTwo(In[1], In[0], I + (Imm % Count), Count);
    });
  case Family::Blend:
    return each(
        [&](unsigned I) { return element(In[(Imm >> (I % 8)) & 1], I); });
  case Family::BlendByMask:
    if (!allConstant(In[0])) {
      put(selectByMask(In[2], In[0], In[1], E, Table));
      return true;
    }
    return each([&](unsigned I) {
      return element(In[1 + ((toInteger(In[0]) >> I) & 1)], I);
    });
  case Family::ShuffleVector:
    for (const BytesRef Index : In.drop_front(2)) {
      const BytesRef Picked =
          ofTwo(In[0], In[1], toInteger(Index), In[0].size() / E);
      put(Picked);
      Out.append(E - Picked.size(), UndefinedByte);
    }
    return true;
  default:
    return false;
  }
}

/// Families that work within each block of 128 bits.
bool Evaluator::moveBlocks() {
  const unsigned PerBlock = std::max(1U, E ? BlockSize / E : 0);
  const auto Base = [&](unsigned I) { return I - (I % PerBlock); };
  const unsigned Shift = Imm & 0xff;
  switch (Row.Meaning) {
  case Family::UnpackLow:
  case Family::UnpackHigh:
    return each([&](unsigned I) {
      const unsigned Half =
          Row.Meaning == Family::UnpackHigh ? PerBlock / 2 : 0;
      return element(In[I % 2], Base(I) + Half + (I % PerBlock / 2));
    });
  case Family::ShuffleBytes:
    if (!allConstant(In[1]))
      return false;
    return each([&](unsigned I) {
      return In[1][I] & 0x80 ? BytesRef()
                             : element(In[0], Base(I) + (In[1][I] % BlockSize));
    });
  case Family::PermuteInBlock:
    // For doubles the index is in bit 1.
    return each([&](unsigned I) {
      return element(In[0],
                     Base(I) + ((control(In[1], I) >> (E == 8)) % PerBlock));
    });
  case Family::AlignBytes:
    return each([&](unsigned I) {
      return ofTwo(In[1], In[0], (I % BlockSize) + Shift, BlockSize, Base(I));
    });
  case Family::ShiftBytesLeft:
    return each([&](unsigned I) {
      return I % BlockSize < Shift ? BytesRef() : element(In[0], I - Shift);
    });
  case Family::ShiftBytesRight:
    return each([&](unsigned I) {
      return (I % BlockSize) + Shift < BlockSize ? element(In[0], I + Shift)
                                                 : BytesRef();
    });
  default:
    return false;
  }
}

/// Families whose operands and result differ in size.
bool Evaluator::moveLanes() {
  switch (Row.Meaning) {
  case Family::Cast:
  case Family::Compress:
  case Family::Expand:
    put(In[0].take_front(Size));
    [[fallthrough]];
  case Family::Undefined:
    fill(UndefinedByte);
    return true;
  case Family::KeepLow:
  case Family::Extract:
    put(element(In[0], Imm % (In[0].size() / E)));
    fill(0);
    return true;
  case Family::Set:
  case Family::SetReversed:
    for (unsigned I = 0; I < In.size(); ++I)
      put(In[Row.Meaning == Family::Set ? In.size() - 1 - I : I]);
    In.empty() ? fill(0) : repeat();
    return true;
  case Family::Broadcast:
    return each([&](unsigned) { return element(In[0], 0); });
  case Family::Insert:
    return each([&](unsigned I) {
      return I == Imm % Count ? element(In[1], 0) : element(In[0], I);
    });
  case Family::InsertFloat:
    return each([&](unsigned I) {
      if ((Imm >> I) & 1)
        return BytesRef();
      return I == field(2) ? element(In[1], field(3)) : element(In[0], I);
    });
  case Family::ZeroExtend:
  case Family::SignExtend:
    for (unsigned I = 0; Out.size() < Size; ++I) {
      put(element(In[0], I));
      Out.append(Row.To - E, Row.Meaning == Family::SignExtend
                                 ? Table.sign(Out.back())
                                 : 0);
    }
    return true;
  case Family::Truncate:
    putNarrowed(In[0]);
    fill(0);
    return true;
  default:
    return false;
  }
}

void Evaluator::putNarrowed(BytesRef Value) {
  for (unsigned I = 0; I < Value.size() / E; ++I)
    if (Row.Op == LaneOp::None)
      put(element(Value, I).take_front(Row.To));
    else
      put(Table.apply(Row.Op, element(Value, I), Row.To));
}

bool Evaluator::load() {
  switch (Row.Meaning) {
  case Family::LoadPair:
    put(element(In[1], 0));
    put(element(In[0], 0));
    return true;
  case Family::Load:
  case Family::LoadExpand:
    put(In[0].take_front(Row.Operands.back().Size));
    fill(0);
    return true;
  case Family::LoadBroadcast:
    return each([&](unsigned) { return element(In[0], 0); });
  case Family::LoadReversed:
    return each([&](unsigned I) { return element(In[0], Count - 1 - I); });
  case Family::LoadHalf:
    return each([&](unsigned I) {
      return I == Row.Param ? element(In[1], 0) : element(In[0], I);
    });
  case Family::LoadElement:
    put(element(In[0], Imm));
    return true;
  default:
    return false;
  }
}

void Evaluator::store() {
  const unsigned Written = Row.Operands[0].Size;
  if (Row.Meaning == Family::Store || Row.Meaning == Family::StoreCompress) {
    put(In[1].slice(Row.Param, Written));
  } else if (Row.Meaning == Family::StoreTruncate) {
    putNarrowed(In[1]);
  } else if (Row.Meaning == Family::StoreElement) {
    put(In[0].take_front(Imm * E));
    put(In[1]);
  } else {
    for (unsigned I = Written / E; I-- > 0;)
      put(element(In[1], Row.Meaning == Family::StoreReversed ? I : 0));
  }
  put(In[0].drop_front(Out.size()));
}

Bytes Evaluator::lane(LaneOp Op, unsigned Index) {
  SmallVector<BytesRef, 3> Operands;
  for (const BytesRef Operand : In)
    Operands.push_back(element(Operand, Index));
  if (Row.Swapped)
    std::swap(Operands[0], Operands[1]);
  const bool Rotates = has(Op, trait::Rotates);
  return Table.apply(Op, Operands, Row.To ? Row.To : E,
                     Row.Param +
                         (Rotates ? Imm % 64 : std::min<uint64_t>(Imm, 255)));
}

void Evaluator::putTopBits(Bytes Tops) {
  Tops.resize(alignTo(Tops.size(), 8), 0);
  for (unsigned At = 0; At < Tops.size(); At += 8)
    put(Table.apply(LaneOp::TopBits, BytesRef(Tops).slice(At, 8), 1));
  fill(0);
}

void Evaluator::putDotProducts() {
  const Bytes Zero(E, 0);
  const auto Product = [&](unsigned I) {
    return (Imm >> (4 + (I % 4))) & 1
               ? Table.apply(LaneOp::FMul,
                             {element(In[0], I), element(In[1], I)}, E)
               : Zero;
  };
  const auto Add = [&](BytesRef A, BytesRef B) {
    return Table.apply(LaneOp::FAdd, {A, B}, E);
  };
  for (unsigned I = 0; I < Count; I += 4) {
    const Bytes Sum = Add(Add(Product(I), Product(I + 1)),
                          Add(Product(I + 2), Product(I + 3)));
    for (const unsigned Bit : {0, 1, 2, 3})
      put((Imm >> Bit) & 1 ? Sum : Zero);
  }
}

void Evaluator::putWhetherZero() {
  Bytes Any;
  for (unsigned I = 0; I < In[0].size(); ++I)
    Any.push_back(lane(Row.Op, I).front());
  // By halves, which keeps the term shallow.
  for (size_t Half = Any.size() / 2; Half > 0; Any.truncate(Half), Half /= 2)
    for (size_t I = 0; I < Half; ++I)
      Any[I] = Table.apply(LaneOp::Or, {Any[I], Any[I + Half]}, 1).front();
  putTruth(Table.apply(LaneOp::Equal, {Any, Bytes{0}}, 1).front());
}

/// All ones or zero, as C's 1 or 0.
void Evaluator::putTruth(Byte Holds) {
  put(Table.apply(LaneOp::And, {Holds, Bytes{1}}, 1));
  Out.resize(Size, 0);
}

void Evaluator::calculate() {
  Bytes Tops;
  switch (Row.Meaning) {
  case Family::Lanewise:
  case Family::ShiftByCount:
    for (unsigned I = 0; Out.size() < Size && I * E < In[0].size(); ++I)
      put(lane(Row.Op, I));
    Out.resize(Size, 0);
    return;
  case Family::FusedAddSub:
    for (unsigned I = 0; I < Count; ++I)
      put(Table.apply(I % 2 != Row.Swapped ? LaneOp::FMulAdd : LaneOp::FMulSub,
                      {element(In[0], I), element(In[1], I), element(In[2], I)},
                      E));
    return;
  case Family::ShuffleBytes:
    for (unsigned I = 0; I < Size; ++I)
      put(Table.apply(
          LaneOp::Lookup,
          {In[0].slice(I - (I % BlockSize), BlockSize), element(In[1], I)}, 1));
    return;
  case Family::Comparison:
    return putTruth(Table.apply(Row.Op, In, E).front());
  case Family::FloatDot:
    return putDotProducts();
  case Family::TestZero:
    return putWhetherZero();
  case Family::LowLane:
    put(lane(Row.Op, 0));
    put(In[0].drop_front(E));
    return;
  case Family::AddSub:
    for (unsigned I = 0; I < Count; ++I)
      put(lane(I % 2 ? LaneOp::FAdd : LaneOp::FSub, I));
    return;
  case Family::Pack:
  case Family::Horizontal:
    for (unsigned Block = 0; Block < Size; Block += BlockSize)
      for (const BytesRef Operand : In)
        for (unsigned I = Block / E; I < (Block + BlockSize) / E; ++I)
          if (Row.Meaning == Family::Pack)
            put(Table.apply(Row.Op, element(Operand, I), Row.To));
          else if (I % 2 == 0)
            put(Table.apply(Row.Op,
                            {element(Operand, I), element(Operand, I + 1)}, E));
    return;
  case Family::CompareToMask:
  case Family::SignMask:
    for (unsigned I = 0; I < In[0].size() / E; ++I)
      Tops.push_back(Row.Op == LaneOp::None ? element(In[0], I).back()
                                            : lane(Row.Op, I).back());
    putTopBits(std::move(Tops));
    return;
  default:
    llvm_unreachable("every family has a meaning");
  }
}

/// Keeps the elements of Value that the mask picks; the others are Rest's.
Bytes applyMask(const Intrinsic &Row, BytesRef Value, uint64_t Mask,
                Bytes Rest) {
  const unsigned E = Row.MaskElement;
  const bool Expands =
      Row.Meaning == Family::Expand || Row.Meaning == Family::LoadExpand;
  const bool Compresses =
      Row.Meaning == Family::Compress || Row.Meaning == Family::StoreCompress;
  unsigned Count = (Row.isStore() ? Row.Operands[0].Size : Value.size()) / E;
  if (Row.Meaning == Family::Truncate) {
    Count = Row.Operands.back().Size / Row.Element;
    std::fill(Rest.begin() + (size_t{Count} * E), Rest.end(), 0);
  }
  for (unsigned Index = 0, Picked = 0; Index < Count; ++Index) {
    if (!((Mask >> Index) & 1))
      continue;
    const size_t From = Expands ? Picked : Index;
    const size_t To = Compresses ? Picked : Index;
    copy(Value.slice(From * E, E), Rest.begin() + (To * E));
    ++Picked;
  }
  return Rest;
}

bool hasMeaning(const Intrinsic &Row, ArrayRef<BytesRef> Operands) {
  for (const auto [Index, Ty] : enumerate(Row.Operands))
    if ((isControl(Row, Index) && !allConstant(Operands[Index]) &&
         !mayVary(Row, Index)) ||
        Operands[Index].size() < Ty.Size)
      return false;
  if (Row.Meaning == Family::LoadElement || Row.Meaning == Family::StoreElement)
    return toInteger(Operands.back()) < Operands[0].size() / Row.Element;
  // Compilers disagree about a count that does not fit in a byte.
  return Row.Meaning == Family::ShuffleVector || Row.Operands.empty() ||
         Row.Operands.back().Kind != TypeKind::Immediate ||
         toInteger(Operands.back()) < 256;
}

} // namespace

bool isControl(const Intrinsic &Row, unsigned Operand) {
  const TypeKind Kind = Row.Operands[Operand].Kind;
  if (Kind == TypeKind::Immediate || Kind == TypeKind::Mask ||
      (Row.Mask == Masking::BySigns && Operand == 1))
    return true;
  const unsigned FromEnd = Row.Operands.size() - Operand;
  switch (Row.Meaning) {
  case Family::ShuffleBytes:
  case Family::PermuteInBlock:
  case Family::Permute:
  case Family::ShiftByCount:
    return FromEnd == 1;
  case Family::PermuteIndexFirst:
  case Family::PermuteTwo:
    return FromEnd == (Row.Mask == Masking::MergeSecond ? 3 : 2);
  default:
    return false;
  }
}

bool mayVary(const Intrinsic &Row, unsigned Control) {
  using enum Family;
  if (Row.Operands[Control].Kind != TypeKind::Mask)
    return Row.Meaning == ShuffleBytes;
  return is_contained({Lanewise, Cast, BlendByMask, ShuffleBytes}, Row.Meaning);
}

std::optional<Bytes> evaluate(const Intrinsic &Row, ArrayRef<BytesRef> Operands,
                              Terms &Table) {
  if (!hasMeaning(Row, Operands))
    return std::nullopt;
  if (Row.Mask == Masking::None)
    return Evaluator(Row, Operands, Table).run();

  const MaskLayout Parts(Row);
  SmallVector<BytesRef, 4> Plain;
  for (const unsigned Index : Parts.Plain)
    Plain.push_back(Operands[Index]);
  const Bytes Value = Evaluator(Row, Plain, Table).run();
  const Bytes Rest =
      Parts.Rest ? Bytes(Operands[*Parts.Rest]) : Bytes(Value.size(), 0);
  const BytesRef Mask = Operands[Parts.Mask];
  return allConstant(Mask)
             ? applyMask(Row, Value, maskBits(Row, Mask), Rest)
             : selectByMask(Value, Mask, Rest, Row.MaskElement, Table);
}

} // namespace simdtidy
