#include "Catalog/Catalog.h"
#include "Catalog/Names.h"
#include "Catalog/Rows.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSwitch.h"
#include <map>
#include <mutex>

using namespace llvm;

namespace simdtidy {
namespace {

constexpr const char *RowText =
#include "Rows.inc"
    ;

constexpr const char *NeonRowText =
#include "NeonRows.inc"
    ;

unsigned numberOf(Type Ty) {
  return (static_cast<unsigned>(Ty.Kind) << 8) | Ty.Size;
}

} // namespace

unsigned Intrinsic::width() const {
  unsigned Widest = Result.isVector() ? Result.Size : 0;
  for (const Type Operand : Operands)
    if (Operand.isVector())
      Widest = std::max<unsigned>(Widest, Operand.Size);
  return Widest;
}

unsigned Intrinsic::namedElement() const {
  return Result.Kind == TypeKind::FloatVector ||
                 StringRef(Name).ends_with("epi32")
             ? 4
             : 8;
}

unsigned Intrinsic::alignmentOfPointee() const {
  return StringSwitch<unsigned>(Pointee)
      .StartsWith("__m256", 32)
      .StartsWith("__m128", 16)
      .Cases({"__m64", "double"}, 8)
      .Cases({"float", "int"}, 4)
      .Default(1);
}

StringRef Intrinsic::header() const {
  static constexpr StringLiteral Headers[] = {"xmmintrin.h", "emmintrin.h",
                                              "pmmintrin.h", "tmmintrin.h",
                                              "smmintrin.h", "nmmintrin.h"};
  for (const auto [E, Header] : zip(allExtensions(), Headers))
    if (Needs == ExtensionSet{E})
      return Header;
  return "immintrin.h";
}

ArrayRef<Intrinsic> catalog() {
  static const std::vector<Intrinsic> Rows =
      ExitOnError("catalog: ")(parseRows(RowText));
  return Rows;
}

ArrayRef<Intrinsic> neonCatalog() {
  static const std::vector<Intrinsic> Rows =
      ExitOnError("catalog: ")(parseRows(NeonRowText));
  return Rows;
}

const Intrinsic *findIntrinsic(StringRef Name) {
  // Most names are no intrinsic's, and need not wait for the rows.
  if (!isIntrinsicName(Name))
    return nullptr;
  static const StringMap<const Intrinsic *> ByName = [] {
    StringMap<const Intrinsic *> Index;
    for (const Intrinsic &Row : catalog())
      Index[Row.Name] = &Row;
    return Index;
  }();
  return ByName.lookup(Name);
}

const Intrinsic &castRow(Type From, Type To) {
  using Key = std::pair<unsigned, unsigned>;
  static const std::map<Key, const Intrinsic *> Casts = [] {
    std::map<Key, const Intrinsic *> Index;
    for (const Intrinsic &Row : catalog())
      if (Row.Meaning == Family::Cast && Row.Mask == Masking::None)
        Index[{numberOf(Row.Operands[0]), numberOf(Row.Result)}] = &Row;
    return Index;
  }();
  return *Casts.at({numberOf(From), numberOf(To)});
}

const Intrinsic &languageRow(Family Meaning, Type Result,
                             ArrayRef<Type> Operands, unsigned Element,
                             LaneOp Op) {
  static std::mutex Lock;
  static std::map<std::vector<unsigned>, Intrinsic> Rows;
  std::vector<unsigned> Key = {static_cast<unsigned>(Meaning),
                               static_cast<unsigned>(Op), Element,
                               numberOf(Result)};
  append_range(Key, map_range(Operands, numberOf));

  const std::scoped_lock Guard(Lock);
  const auto [Entry, IsNew] = Rows.try_emplace(std::move(Key));
  Intrinsic &Row = Entry->second;
  if (IsNew) {
    Row.Meaning = Meaning;
    Row.Op = Op;
    Row.Result = Result;
    Row.Operands.assign(Operands.begin(), Operands.end());
    Row.Element = Element;
    Row.To = Result.Size;
    Row.InFixes = Meaning == Family::LoadElement ||
                  Meaning == Family::StoreElement ||
                  (Result.isScalar() && Operands[0].isScalar());
  }
  return Row;
}

const Intrinsic &windowRow(Type Ty, const Intrinsic &Access) {
  SmallVector<Type> Operands = {Ty, Ty};
  Operands.append(Ty.Size, ImmediateType);
  Intrinsic Row = languageRow(Family::ShuffleVector, Ty, Operands, 1);
  Row.StandsFor = &Access;
  static std::mutex Lock;
  static std::map<const Intrinsic *, Intrinsic> Rows;
  const std::scoped_lock Guard(Lock);
  return Rows.try_emplace(&Access, std::move(Row)).first->second;
}

} // namespace simdtidy
