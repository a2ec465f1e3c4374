#include "Combine/Spellings.h"
#include "Catalog/Names.h"
#include "Graph/Meaning.h"
#include "llvm/ADT/Sequence.h"
#include <map>

using namespace llvm;

namespace simdtidy {
namespace {

using Rows = SmallVector<const Intrinsic *, 4>;

/// Equal for rows that differ only in name, extensions and kind of vector.
std::string meaningOf(const Intrinsic &Row) {
  std::string Key = {
      char(Row.Meaning),
      char(Row.Op),
      char(Row.Element),
      char(Row.Param),
      char(Row.Mask),
      char(Row.MaskElement),
      char(Row.Result.Size),
      char(Row.Result.isVector() ? TypeKind::IntVector : Row.Result.Kind)};
  if (Row.Meaning == Family::ZeroExtend || Row.Meaning == Family::SignExtend ||
      Row.Meaning == Family::Truncate)
    Key += char(Row.To);
  for (const Type Operand : Row.Operands)
    Key += {char(Operand.Size),
            char(Operand.isVector() ? TypeKind::IntVector : Operand.Kind)};
  return Key;
}

std::string instructionKey(const OpcodeName &Name) {
  return (Name.Mnemonic + Name.masking()).str();
}

/// A shuffle within blocks that an immediate controls, if anything does. All of
/// them cost about the same.
bool isSimpleShuffle(const Intrinsic &Row) {
  const bool Simple =
      (Row.Meaning >= Family::UnpackLow && Row.Meaning <= Family::Shuffle2) ||
      Row.Meaning == Family::Blend;
  const unsigned Reach = Row.Meaning == Family::Shuffle4 ? 4 : 2;
  return Simple && Row.Mask == Masking::None && Row.Element * Reach <= 16;
}

struct RowIndex {
  RowIndex() {
    for (const Intrinsic &Row : catalog()) {
      // Operations that stand for several are left to synthesis.
      if (Row.Instructions.size() != 1 || Row.Swapped ||
          has(Row.Op, trait::Compound) || any_of(Row.Operands, [](Type Ty) {
            return Ty.Kind == TypeKind::Pointer;
          }))
        continue;
      ByInstruction[instructionKey(OpcodeName(Row.Instructions[0]))].push_back(
          &Row);
      if (!Row.InFixes)
        continue;
      ByMeaning[meaningOf(Row)].push_back(&Row);
      if (isSimpleShuffle(Row))
        SimpleShuffles.push_back(&Row);
    }
    // Blends run on more ports; wide elements and few operands read better.
    const auto Rank = [](const Intrinsic *Row) {
      return std::tuple(Row->Meaning != Family::Blend, -Row->Element,
                        Row->Operands.size(), StringRef(Row->Name));
    };
    sort(SimpleShuffles, [&](const Intrinsic *A, const Intrinsic *B) {
      return Rank(A) < Rank(B);
    });
  }
  StringMap<Rows> ByInstruction, ByMeaning;
  Rows SimpleShuffles;
};

const RowIndex &rowIndex() {
  static const RowIndex Index;
  return Index;
}

bool hasImmediate(const Intrinsic &Row) {
  return Row.Operands.back().Kind == TypeKind::Immediate;
}

/// A scalar float's register is a vector of the smallest size.
bool fitsRegister(Type Ty, unsigned Size) {
  return Size == 0 ||
         (Ty.isVector() ? Ty.Size == std::max(Size, 16U) : Size <= 8);
}

/// Puts the instruction's operands in the order of the row's.
std::optional<Spelling> fit(const SelectedInstruction &Step,
                            const Intrinsic &Row) {
  Spelling Call{&Row};
  const SelectedValue *Mask = nullptr;
  for (const SelectedValue &Operand : Step.Operands) {
    if (Operand.InMaskRegister)
      Mask = &Operand;
    else
      Call.Operands.push_back(Operand);
  }
  if (Row.Op == LaneOp::FCompare && !hasImmediate(Row) &&
      Call.Operands.pop_back_val().Number != Row.Param)
    return std::nullopt;
  if (Call.Operands.size() + (Mask ? 1 : 0) != Row.Operands.size() ||
      !fitsRegister(Row.Result, Step.Size))
    return std::nullopt;
  if (Row.Meaning == Family::Permute)
    std::swap(Call.Operands[0], Call.Operands[1]);
  if (Mask)
    Call.Operands.insert(Call.Operands.begin() +
                             (Row.Operands[0].Kind != TypeKind::Mask),
                         *Mask);
  for (const auto [Operand, Ty] : zip(Call.Operands, Row.Operands))
    if ((Operand.Is == SelectedValue::Immediate) !=
            (Ty.Kind == TypeKind::Immediate) ||
        !fitsRegister(Ty, Operand.Size))
      return std::nullopt;
  return Call;
}

bool isSame(const SelectedValue &A, const SelectedValue &B) {
  return A.Is == B.Is && A.Number == B.Number && A.Value == B.Value;
}

/// Another row for a simple shuffle, and which of the two vectors each of its
/// vector operands is.
struct Equivalent {
  const Intrinsic *Row = nullptr;
  unsigned Immediate = 0;
  bool Swapped = false;
};

Equivalent searchEquivalent(const Equivalent &Given, bool OneVector,
                            TypeKind Domain, ExtensionSet Allowed) {
  Terms Table;
  const Type Wanted{Domain, Given.Row->Result.Size};
  const Bytes A = Table.makeInput(Wanted.Size);
  const Bytes B = OneVector ? A : Table.makeInput(Wanted.Size);
  const auto Evaluate = [&](const Equivalent &Call) {
    const Bytes Immediate = fromInteger(Call.Immediate, ImmediateType.Size);
    SmallVector<BytesRef, 3> Operands;
    for (const auto [Index, Ty] : enumerate(Call.Row->Operands))
      Operands.push_back(!Ty.isVector()                 ? Immediate
                         : (Index == 1) != Call.Swapped ? B
                                                        : A);
    return evaluate(*Call.Row, Operands, Table);
  };
  const std::optional<Bytes> Value = Evaluate(Given);
  for (const Intrinsic *Row : rowIndex().SimpleShuffles) {
    if (Row->Result != Wanted || !Allowed.contains(Row->Needs))
      continue;
    for (const bool Swapped : {false, true})
      for (unsigned Imm = 0; Imm < (hasImmediate(*Row) ? 256 : 1); ++Imm)
        if (Evaluate({Row, Imm, Swapped}) == Value)
          return {Row, Imm, Swapped};
  }
  return {};
}

/// Rewrites a simple shuffle as another family's, if the domain has one.
void moveToDomain(Spelling &Call, TypeKind Domain, ExtensionSet Allowed) {
  const Intrinsic &Row = *Call.Row;
  const SelectedValue A = Call.Operands[0];
  const SelectedValue B =
      Call.Operands[Row.Operands.size() - 1 - hasImmediate(Row)];
  const unsigned Immediate =
      hasImmediate(Row) ? Call.Operands.back().Number & 0xff : 0;
  thread_local std::map<
      std::tuple<const Intrinsic *, unsigned, bool, TypeKind, unsigned>,
      Equivalent>
      Known;
  const auto [Entry, IsNew] = Known.try_emplace(
      {&Row, Immediate, isSame(A, B), Domain, Allowed.bits()});
  Equivalent &Found = Entry->second;
  if (IsNew)
    Found = searchEquivalent({&Row, Immediate}, isSame(A, B), Domain, Allowed);
  if (!Found.Row)
    return;
  Call = {Found.Row};
  for (const auto [Index, Ty] : enumerate(Found.Row->Operands)) {
    if (Ty.isVector())
      Call.Operands.push_back((Index == 1) != Found.Swapped ? B : A);
    else
      Call.Operands.push_back({SelectedValue::Immediate, Found.Immediate});
  }
}

bool searchLogic(uint8_t Wanted, unsigned StepsLeft,
                 SmallVectorImpl<uint8_t> &Tables,
                 SmallVectorImpl<LogicStep> &Steps) {
  if (StepsLeft == 0)
    return Tables.back() == Wanted;
  for (const unsigned A : seq<unsigned>(Tables.size())) {
    for (const unsigned B : seq<unsigned>(Tables.size())) {
      const std::pair<StringRef, uint8_t> Choices[] = {
          {"PANDQrr", Tables[A] & Tables[B]},
          {"PORQrr", Tables[A] | Tables[B]},
          {"PANDNQrr", ~Tables[A] & Tables[B]},
          {"PXORQrr", Tables[A] ^ Tables[B]}};
      for (const auto &[Name, Table] : Choices) {
        if (is_contained(Tables, Table))
          continue;
        Tables.push_back(Table);
        Steps.push_back({Name, A, B});
        if (searchLogic(Wanted, StepsLeft - 1, Tables, Steps))
          return true;
        Tables.pop_back();
        Steps.pop_back();
      }
    }
  }
  return false;
}

} // namespace

SmallVector<LogicStep, 3> splitTernaryLogic(uint8_t Table) {
  SmallVector<uint8_t, 6> Tables = {0xf0, 0xcc, 0xaa};
  SmallVector<LogicStep, 3> Steps;
  // No step gives a one where all three operands have a zero.
  for (unsigned Length = 1; Length <= 3 && Table % 2 == 0; ++Length)
    if (searchLogic(Table, Length, Tables, Steps))
      break;
  return Steps;
}

std::optional<Spelling> spell(const SelectedInstruction &Step, TypeKind Domain,
                              ExtensionSet Allowed) {
  const RowIndex &Index = rowIndex();
  const auto Rank = [&](const Intrinsic &Row) {
    const Type Vector = Row.Result.isVector() ? Row.Result : Row.Operands[0];
    // Prefer an integer row for integer data, as an expert would.
    return std::tuple(!Allowed.contains(Row.Needs), Vector.Kind != Domain,
                      movesIntegersAsFloats(Row), Row.Needs.bits());
  };
  std::optional<Spelling> Best;
  for (const Intrinsic *Exact :
       Index.ByInstruction.lookup(instructionKey(OpcodeName(Step.Name)))) {
    const std::optional<Spelling> Call = fit(Step, *Exact);
    if (!Call)
      continue;
    for (const Intrinsic *Row : Index.ByMeaning.lookup(meaningOf(*Exact)))
      if (!Best || Rank(*Row) < Rank(*Best->Row))
        Best = {Row, Call->Operands};
  }
  if (Best && isSimpleShuffle(*Best->Row) &&
      (Best->Row->Result.Kind != Domain || !Allowed.contains(Best->Row->Needs)))
    moveToDomain(*Best, Domain, Allowed);
  return Best && Allowed.contains(Best->Row->Needs) ? Best : std::nullopt;
}

} // namespace simdtidy
