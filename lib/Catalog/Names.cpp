#include "Catalog/Names.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Regex.h"

using namespace llvm;

namespace simdtidy {

static bool containsAny(StringRef Text, ArrayRef<StringRef> Parts) {
  return any_of(Parts, [&](StringRef Part) { return Text.contains(Part); });
}

static std::string prefixFor(unsigned Width) {
  return Width == 16 ? "_mm_" : "_mm" + utostr(8 * Width) + "_";
}

StringRef withoutSimdePrefix(StringRef Name) {
  Name.consume_front(SimdePrefix);
  return Name;
}

bool isIntrinsicName(StringRef Name) { return Name.starts_with("_mm"); }

bool isVectorTypeName(StringRef Name) { return Name.starts_with("__m"); }

unsigned widthInName(StringRef Name) {
  return Name.starts_with("_mm_")      ? 16
         : Name.starts_with("_mm256_") ? 32
         : Name.starts_with("_mm512_") ? 64
                                       : 0;
}

bool isNeonIntrinsicName(StringRef Name) {
  static const Regex Pattern("^v[a-z0-9_]+_[supf](8|16|32|64)(_x[234])?$");
  Name.consume_front("simde_");
  return Name.starts_with('v') && isDigit(Name.back()) && Pattern.match(Name);
}

bool mayNameNeonIntrinsic(StringRef Text) {
  for (size_t At = 0; (At = Text.find('_', At)) != StringRef::npos;)
    if (const StringRef Next = Text.substr(++At, 2);
        Next.size() == 2 && StringRef("supf").contains(Next[0]) &&
        StringRef("8136").contains(Next[1]))
      return true;
  return false;
}

bool mayNameIntrinsic(StringRef Text) {
  return containsAny(Text, {"_mm_", "_mm256_", "_mm512_", "__builtin_shuffle"});
}

bool mayNameAvx512Intrinsic(StringRef Text) { return Text.contains("_mm512_"); }

bool mayNameAvx512Type(StringRef Text) {
  return containsAny(Text, {"__m512", "__mmask"});
}

bool isHintName(StringRef Name) {
  return Name == "_mm_prefetch" || Name == "_mm256_zeroupper";
}

bool namesPureIntrinsic(StringRef Name) {
  return Name == "_MM_SHUFFLE" ||
         (isIntrinsicName(Name) &&
          !containsAny(Name, {"store", "stream", "scatter", "maskmove", "csr",
                              "fence", "free"}));
}

bool namesModeSetter(StringRef Name) { return Name.starts_with("_MM_SET_"); }

const Intrinsic *findByStem(StringRef Stem, Type Ty, unsigned Element) {
  std::string Name = prefixFor(Ty.Size) + Stem.str();
  if (Ty.Kind != TypeKind::IntVector)
    return findIntrinsic(Name +
                         (Ty.Kind == TypeKind::FloatVector ? "_ps" : "_pd"));
  Name += Element ? "_epi" + utostr(8 * Element) : "_si" + utostr(8 * Ty.Size);
  // Without the x, a set of 64-bit elements would take MMX operands.
  const Intrinsic *WithX = findIntrinsic(Name + "x");
  return WithX ? WithX : findIntrinsic(Name);
}

const Intrinsic *findAtWidth(const Intrinsic &Row, unsigned Width) {
  StringRef Stem = StringRef(Row.Name).drop_front().split('_').second;
  const bool IsWhole = Stem.consume_back("_si128") ||
                       Stem.consume_back("_si256") ||
                       Stem.consume_back("_si512");
  return findIntrinsic(prefixFor(Width) + Stem.str() +
                       (IsWhole ? "_si" + utostr(8 * Width) : ""));
}

const Intrinsic *findByEnding(StringRef Ending) {
  return findIntrinsic(
      ((Ending.starts_with("mm") ? "_" : "_mm_") + Ending).str());
}

const Intrinsic &rowToScalar(Type Scalar) {
  return *findIntrinsic(Scalar.Size == 4 ? "_mm_cvtss_f32" : "_mm_cvtsd_f64");
}

const Intrinsic &rowFromScalar(Type Scalar) {
  return *findIntrinsic(Scalar.Size == 4 ? "_mm_set_ss" : "_mm_set_sd");
}

StringRef enumOfImmediate(const Intrinsic &Row) {
  return StringRef(Row.Name).ends_with("shuffle_epi32") &&
                 (Row.width() == 64 || Row.Mask != Masking::None)
             ? "_MM_PERM_ENUM"
             : "";
}

bool movesIntegersAsFloats(const Intrinsic &Row) {
  return StringRef(Row.Name).contains("f128_si");
}

std::string spellShuffleOrder(unsigned Immediate) {
  return formatv("_MM_SHUFFLE({0}, {1}, {2}, {3})", (Immediate >> 6) & 3,
                 (Immediate >> 4) & 3, (Immediate >> 2) & 3, Immediate & 3);
}

std::string spellPredicate(unsigned Immediate) {
  static constexpr std::array Names = {
      "EQ_OQ",  "LT_OS",   "LE_OS",  "UNORD_Q",  "NEQ_UQ", "NLT_US",
      "NLE_US", "ORD_Q",   "EQ_UQ",  "NGE_US",   "NGT_US", "FALSE_OQ",
      "NEQ_OQ", "GE_OS",   "GT_OS",  "TRUE_UQ",  "EQ_OS",  "LT_OQ",
      "LE_OQ",  "UNORD_S", "NEQ_US", "NLT_UQ",   "NLE_UQ", "ORD_S",
      "EQ_US",  "NGE_UQ",  "NGT_UQ", "FALSE_OS", "NEQ_OS", "GE_OQ",
      "GT_OQ",  "TRUE_US"};
  return std::string("_CMP_") + Names[Immediate % Names.size()];
}

} // namespace simdtidy
