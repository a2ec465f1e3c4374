// RunWrappers RESOURCE-FOLDER INPUTS FILE FLAGS...
//
// Executes each function "run_..." of the file on each block of the inputs. It
// prints a line for each function: its name, and then either "!" and why it
// stopped, or in hex each block afterwards, from a run on constants and from
// one on symbols.
#include "Compile/CompileUnit.h"
#include "Exact/Valuation.h"
#include "Execute/Executor.h"
#include "Scan/Invocation.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;
using namespace simdtidy;
using namespace simdtidy::exact;

namespace {

constexpr unsigned BlockSize = 768, FirstOutput = 448;
constexpr uint64_t MostSteps = 1'000'000;
const uint64_t Start = addressOf(1);

/// With no bytes, it is symbolic.
class BlockRun : RunInputs {
public:
  BlockRun(const Linkage &Links, StringRef Bytes) : Bytes(Bytes) {
    ByteRefs Pointer;
    for (unsigned At = 0; At < 8; ++At)
      Pointer.push_back(byteOf(Start, At));
    Ran = Executor(Links, *this, Table, Guards, MostSteps, /*IsStrict=*/false)
              .run(*Links.reached().front(), Pointer);
  }

  std::string outputOn(StringRef Block) {
    std::vector<Number> Outputs;
    for (unsigned At = FirstOutput; At < BlockSize; ++At) {
      const MemoryCell *Cell = Ran.cellAt(Start + At);
      if (!Cell || Cell->Written == Never || Cell->Value == UndefinedRef)
        Outputs.emplace_back(Block[At]);
      else if (Cell->Value < UndefinedRef)
        Outputs.emplace_back(Cell->Value);
      else
        Outputs.push_back(sourceOf(Cell->Value, Table).first >>
                          (8 * sourceOf(Cell->Value, Table).second));
    }
    Valuation Values(Table, Outputs);
    Values.run([&](const Expression &Input) {
      return Block.bytes_begin()[Input.Label];
    });
    std::string Found;
    for (const Number &Each : Outputs)
      Found.push_back(Values.of(Each));
    return toHex(Found);
  }

  Execution Ran;

private:
  std::optional<Element> elementAt(uint64_t Address) override {
    const uint64_t At = Address - Start;
    if (At >= BlockSize)
      return std::nullopt;
    return Element{Address, 1,
                   Bytes.empty() ? Table.input(0, UINT8_MAX, OnData, At)
                                 : Bytes.bytes_begin()[At]};
  }
  Number junk(unsigned /*Index*/) override { return 0; }
  uint64_t addressOfInput(const Global & /*Variable*/) override { return 0; }

  StringRef Bytes;
  ExprTable Table;
  GuardTable Guards{Table};
};

std::string lineFor(const Global &Function, StringRef Inputs) {
  const Linkage Links(
      Function, [](const Global &) { return std::vector<const Global *>(); },
      [](const Global &) { return 0; });
  BlockRun Symbolic(Links, "");
  std::string Line;
  for (; !Inputs.empty(); Inputs = Inputs.drop_front(BlockSize)) {
    BlockRun Concrete(Links, Inputs);
    if (Concrete.Ran.Ends != Execution::Returned)
      return "! " + Concrete.Ran.Why;
    Line += Concrete.outputOn(Inputs) + " " +
            (Symbolic.Ran.Ends == Execution::Returned ? Symbolic : Concrete)
                .outputOn(Inputs) +
            " ";
  }
  return Line;
}

} // namespace

int main(int Count, const char **Arguments) {
  const ExitOnError Checked;
  const auto Inputs =
      Checked(errorOrToExpected(MemoryBuffer::getFile(Arguments[2])));
  clang::tooling::CompileCommand Command(".", Arguments[3], {"clang"}, "");
  Command.CommandLine.insert(Command.CommandLine.end(), Arguments + 3,
                             Arguments + Count);
  std::set<std::string> Ignored;
  const CompiledFile Made = compileUnit(
      *Checked(
          invocationFor(Command, {Arguments[1], "."}, std::nullopt, Ignored)),
      vfs::createPhysicalFileSystem(), {[](StringRef) { return false; }});
  if (!Made.Unit)
    Checked(createStringError(join(Made.Errors, "\n")));
  for (const Global &Each : Made.Unit->Globals)
    if (Each.Name.starts_with("run_"))
      outs() << Each.Name << ' ' << lineFor(Each, Inputs->getBuffer()) << '\n';
  return 0;
}
