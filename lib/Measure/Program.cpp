#include "Measure/Program.h"
#include "Catalog/Names.h"
#include "Graph/Roles.h"
#include "Measure/CWriter.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace simdtidy {
namespace {

constexpr unsigned Samples = 128;
constexpr unsigned Unroll = 8;
constexpr const char *Harness =
#include "Measure/Harness.inc"
    ;

bool isPointer(const Node &N) { return N.Ty.Kind == TypeKind::Pointer; }
bool isInRegister(const Node &N) { return !isPointer(N) && !N.InMemory; }

bool rounds(const Graph &G, unsigned Size) {
  return any_of(G.nodes(), [&](const Node &N) {
    return N.isCall() && N.Row->Element == Size &&
           (isFloat(N.Row->Op) || N.Row->Meaning == Family::AddSub);
  });
}

class ProgramWriter {
public:
  ProgramWriter(const Graph &Before, const Graph &After,
                ExtensionSet Extensions, bool Simde)
      : Before(Before), After(After), Extensions(Extensions), Simde(Simde),
        Names(Before, Simde), Out(Text) {
    // Both sides get every input, so that they pay the same for getting them.
    // The pointer of joined stores comes first, and covers the two of Before.
    for (const Graph *G : {&After, &Before})
      for (const NodeId Id : CWriter(*G).inputs())
        if (numberOf((*G)[Id]) == Inputs.size())
          Inputs.push_back(&(*G)[Id]);
    for (const auto [Index, Use] : enumerate(Before.results()))
      if (!Before[Use.Id].isStore())
        Returned.push_back(Index);
    const bool HasVectors = any_of(Inputs, [](const Node *N) {
      return isInRegister(*N) && N->Ty.isVector();
    });
    for (const auto [Index, N] : enumerate(Inputs))
      if (!Returned.empty() && isInRegister(*N) &&
          N->Ty.isVector() == HasVectors)
        FedBack.push_back(Index);
  }

  std::string run() {
    preamble();
    // A later scan of the project must not report a kept program, or fix it.
    Out << "\n/* NOLINTBEGIN(simd-*) */";
    for (const auto &[G, Side] :
         {std::pair(&Before, "before"), std::pair(&After, "after")})
      sequence(*G, Side);
    tables();
    for (const auto &[G, Side] :
         {std::pair(&Before, "before"), std::pair(&After, "after")}) {
      singleRun(*G, Side);
      loop(Side, false);
      if (!FedBack.empty())
        loop(Side, true);
    }
    Out << Harness << "/* NOLINTEND(simd-*) */\n";
    return std::move(Text);
  }

private:
  unsigned numberOf(const Node &Input) const {
    return find_if(Inputs,
                   [&](const Node *N) {
                     return isPointer(*N) && isPointer(Input)
                                ? offsetWithin(Input, *N).has_value()
                                : N->Ty == Input.Ty && N->Value == Input.Value;
                   }) -
           Inputs.begin();
  }
  Type resultType(unsigned Index) const {
    return Before[Before.results()[Index].Id].Ty;
  }
  /// Clang pays for upper halves that the timed loop keeps but the code drops.
  Type usedType(unsigned Index) const {
    const Type Ty = resultType(Index);
    const unsigned Used = bit_width(Before.results()[Index].Demanded);
    return Ty.isVector() ? Ty.withSize(std::max(16U, bit_ceil(Used))) : Ty;
  }
  std::string read(unsigned Input, StringRef Slots) const {
    const Node &N = *Inputs[Input];
    const std::string Slot = formatv("{0}[{1}]", Slots, Input);
    return isPointer(N) ? Slot : "*(" + Names.typeName(N.Ty) + " *)" + Slot;
  }

  /// Empty assembly that uses a variable, or may change it, at no cost.
  std::string barrier(const std::string &Variable, Type Ty,
                      bool Changes) const {
    const auto Assembly = [&](StringRef Operand) {
      const bool General =
          Ty.Kind == TypeKind::Int || Ty.Kind == TypeKind::Mask;
      return formatv("__asm__ volatile(\"\" : {0}{1}\"({2}));",
                     Changes ? "\"+" : ": \"", General ? "r" : "v", Operand)
          .str();
    };
    const unsigned Widest = registerSize(Extensions);
    if (Ty.Size <= Widest)
      return "      " + Assembly(Variable) + "\n";
    // SIMDe's vectors may be wider than any register. Passing them through
    // memory would time the stores instead.
    std::string Text;
    for (unsigned At = 0; At < Ty.Size; At += Widest)
      Text += formatv("      {{ __m{0}i piece; memcpy(&piece, (char *)&{1} + "
                      "{2}, {3}); {4} memcpy((char *)&{1} + {2}, &piece, {3}); "
                      "}\n",
                      8 * Widest, Variable, At, Widest, Assembly("piece"));
    return Text;
  }

  /// Any value of type To that depends on Value, at the least cost.
  std::string convert(const std::string &Value, Type From, Type To) const {
    if (From == To)
      return Value;
    if (!To.isVector())
      return formatv("({0}){1}{2}", Names.typeName(To), Value,
                     From.isVector() ? "[0]" : "");
    if (!From.isVector()) {
      const Type Narrowest = To.withSize(16);
      return convert("(" + Names.typeName(Narrowest) + "){" + Value + "}",
                     Narrowest, To);
    }
    const Type Next = From.Kind == To.Kind ? To : To.withSize(From.Size);
    return convert(formatv("{0}{1}({2})", Simde ? SimdePrefix : "",
                           castRow(From, Next).Name, Value),
                   Next, To);
  }

  void preamble() {
    Out << "/* Written by simd-tidy --measure: checks that two sequences "
           "agree, "
           "and times them. */\n";
    // The header for all extensions takes most of the time that a build does.
    const char *Intrinsics =
        Extensions.has(Extension::AVX) ? "immintrin" : "nmmintrin";
    for (const StringRef Header :
         {Intrinsics, "math", "stdio", "stdlib", "string", "time"})
      Out << "#include <" << Header << ".h>\n";
    if (Simde)
      Out << "#include <simde/x86/avx512.h>\n#include <simde/x86/fma.h>\n";
    // GCC does not always follow a pragma that asks for this.
    Out << "\n#define UNROLLED(...)";
    for (unsigned Step = 0; Step < Unroll; ++Step)
      Out << " \\\n  { enum { i = " << Step << " }; __VA_ARGS__ }";
    Out << "\n";
  }

  void sequence(const Graph &G, StringRef Side) {
    const CWriter Writer(G, Simde);
    std::vector<std::string> Parameters;
    for (const auto [Index, N] : enumerate(Inputs))
      Parameters.push_back(formatv("{0} in{1}", Names.typeName(N->Ty), Index));
    for (const unsigned Index : Returned)
      Parameters.push_back(
          formatv("{0} *out{1}", Names.typeName(resultType(Index)), Index));
    Out << "\nstatic inline __attribute__((always_inline)) void\n"
        << Side << "(" << join(Parameters, ", ") << ") {\n";
    for (const NodeId Id : Writer.inputs()) {
      const unsigned Number = numberOf(G[Id]),
                     Offset = *offsetWithin(G[Id], *Inputs[Number]);
      Out << formatv("  {0} {1} = in{2}{3};\n", Writer.typeName(G[Id].Ty),
                     Writer.valueOf(Id), Number,
                     Offset ? " + " + utostr(Offset) : "");
    }
    Out << Writer.statements("  ");
    for (const unsigned Index : Returned)
      Out << formatv("  *out{0} = {1};\n", Index,
                     Writer.valueOf(G.results()[Index].Id));
    Out << "}\n";
  }

  void tables() {
    Out << formatv("\nenum {{ INPUTS = {0}, RESULTS = {1}, SAMPLES = {2}, "
                   "UNROLL = {3} };\n"
                   "enum {{ ROUNDS_FLOATS = {4:d}, ROUNDS_DOUBLES = {5:d} };\n"
                   "#define FEEDS_BACK {6:d}\n",
                   Inputs.size(), Before.results().size(), Samples, Unroll,
                   rounds(Before, 4), rounds(Before, 8), !FedBack.empty())
        << "typedef char slot[256];\n"
           "static _Alignas(64) slot data[UNROLL][INPUTS + 1];\n"
           "static const int input_sizes[] = {";
    for (const Node *N : Inputs)
      Out << N->Value.size() << ", ";
    Out << "0};\nstatic const struct { int size; unsigned long long used; } "
           "results[] = {\n";
    for (const auto [Use, Other] : zip(Before.results(), After.results())) {
      const Node &N = Before[Use.Id];
      ByteMask Used = N.isStore() ? ~ByteMask(0) : Use.Demanded;
      for (const auto [Index, B] : enumerate(BytesRef(N.Value).take_front(64)))
        if (B == UndefinedByte)
          Used &= ~(ByteMask(1) << Index);
      Out << formatv("  {{{0}, {1:x}},\n", After[Other.Id].Value.size(), Used);
    }
    // An input may be known to hold zeros, or another input's bytes.
    Out << "};\n/* The inputs one after another: random and edge values. */\n"
           "static const char *const samples[] = {\n";
    for (unsigned Seed = 0; Seed < Samples; ++Seed) {
      Sample Values(Before.terms(), Seed);
      Out << "  \"";
      for (const Node *N : Inputs)
        for (const Byte B : N->Value)
          Out << formatv("\\x{0:x-2}", Values.valueOf(B));
      Out << "\",\n";
    }
    Out << "};\n";
  }

  void singleRun(const Graph &G, StringRef Side) {
    std::vector<std::string> Arguments;
    Arguments.reserve(Inputs.size() + Returned.size());
    for (unsigned Index = 0; Index < Inputs.size(); ++Index)
      Arguments.push_back(read(Index, "in"));
    for (const unsigned Index : Returned)
      Arguments.push_back(formatv("(void *)out[{0}]", Index));
    Out << formatv("\nstatic __attribute__((noinline)) void run_{0}(slot *in, "
                   "slot *out) {{\n  {0}({1});\n",
                   Side, join(Arguments, ", "));
    for (const auto [Index, Use] : enumerate(G.results()))
      if (G[Use.Id].isStore())
        Out << formatv("  memcpy(out[{0}], in[{1}], sizeof(slot));\n", Index,
                       numberOf(G[G[Use.Id].Operands[0]]));
    Out << "}\n";
  }

  /// Barriers make each input new and each result used.
  void loop(StringRef Side, bool FeedBack) {
    Out << formatv("\nstatic __attribute__((noinline, aligned(64))) void "
                   "{0}_{1}(long rounds) {{\n",
                   FeedBack ? "latency" : "throughput", Side);
    std::string Step;
    std::vector<std::string> Arguments;
    for (const auto [Index, N] : enumerate(Inputs)) {
      Arguments.push_back(isInRegister(*N) ? "a" + utostr(Index)
                                           : read(Index, "data[i]"));
      if (!isInRegister(*N))
        continue;
      const std::string Ty = Names.typeName(N->Ty);
      Out << formatv("  {0} in{1} = {2};\n", Ty, Index, read(Index, "data[0]"));
      Step += formatv("      {0} a{1} = in{1};\n{2}", Ty, Index,
                      barrier(Arguments.back(), N->Ty, true));
    }
    for (const unsigned Index : Returned) {
      Step += formatv("      {0} r{1};\n", Names.typeName(resultType(Index)),
                      Index);
      Arguments.push_back("&r" + utostr(Index));
    }
    Out << "  while (rounds--) {\n    UNROLLED(\n"
        << Step << "      " << Side << "(" << join(Arguments, ", ") << ");\n";
    // A result that is fed back passes through the assembly, or Clang would
    // take a shorter way round than the sequence.
    for (const unsigned Index : Returned)
      Out << formatv(
          "      {0} u{1} = {2};\n{3}", Names.typeName(usedType(Index)), Index,
          convert("r" + utostr(Index), resultType(Index), usedType(Index)),
          barrier("u" + utostr(Index), usedType(Index), FeedBack));
    for (const auto [Turn, Index] :
         enumerate(FeedBack ? ArrayRef(FedBack) : ArrayRef<unsigned>())) {
      const unsigned From = Returned[Turn % Returned.size()];
      Out << formatv(
          "      in{0} = {1};\n", Index,
          convert("u" + utostr(From), usedType(From), Inputs[Index]->Ty));
    }
    Out << "      __asm__ volatile(\"\" : : \"r\"(data) : \"memory\");\n    "
           ")\n  }\n}\n";
  }

  const Graph &Before, &After;
  ExtensionSet Extensions;
  bool Simde;
  CWriter Names;
  std::vector<const Node *> Inputs;
  /// The numbers of the results that are no stores, and of the inputs that the
  /// latency loop takes from them.
  std::vector<unsigned> Returned, FedBack;
  std::string Text;
  raw_string_ostream Out;
};

} // namespace

std::string writeProgram(const Graph &Before, const Graph &After,
                         ExtensionSet Extensions, bool Simde) {
  return ProgramWriter(Before, After, Extensions, Simde).run();
}

} // namespace simdtidy
