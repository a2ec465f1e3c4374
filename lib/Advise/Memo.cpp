#include "Advise/Memo.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace simdtidy {
namespace {

/// Text that is equal only for graphs that get the same advice. Each record is
/// taken apart whole, so that one with a new member does not compile until the
/// member is in the key.
class Key {
public:
  Key(const Graph &G, const Target &T) : Text(T.key() + '\0') {
    add(G.size(), G.results().size());
    for (const Node &N : G.nodes())
      addNode(N);
    for (const auto &[Id, Demanded, MayFuse] : G.results())
      add(Id, Demanded, MayFuse);
    for (Byte B = UndefinedByte + 1; B < G.terms().size(); ++B)
      addTerm(G.terms()[B], G.terms());
  }

  StringRef text() const { return Text; }

private:
  template <typename... Plain> void add(const Plain &...Values) {
    static_assert((std::has_unique_object_representations_v<Plain> && ...));
    (Text.append(reinterpret_cast<const char *>(&Values), sizeof(Plain)), ...);
  }

  void addList(ArrayRef<uint32_t> Numbers) {
    add(Numbers.size());
    Text.append(reinterpret_cast<const char *>(Numbers.data()),
                Numbers.size() * sizeof(uint32_t));
  }

  void addNode(const Node &N) {
    const auto &[Kind, Ty, Row, Operands, Value, Origin, Block, LoopDepth,
                 Ceiling, Pinned, InMemory, MayBeProduct, Alignment, Pointee,
                 StoreAbove] = N;
    add(Kind, Ty, reinterpret_cast<uintptr_t>(Row), Origin, Block, LoopDepth,
        Ceiling, Pinned, InMemory, MayBeProduct, Alignment, Pointee,
        StoreAbove);
    addList(Operands);
    addList(Value);
  }

  void addTerm(const Term &T, const Terms &Table) {
    add(T);
    if (T.Is != Term::Result)
      return;
    const auto &[Op, Param, Operands, Value, Ignored] = Table.lane(T.Of);
    add(Op, Param, Ignored, Operands.size());
    for (const BytesRef Operand : Operands)
      addList(Operand);
    addList(Value);
  }

  std::string Text;
};

} // namespace

bool AdviceMemo::Exchange::putTo(Site &Source) const {
  if (Is == Accept)
    return Source.accept(*Offered);
  return Is == CanRead ? Source.canRead(Value, Root) : Source.canReplace(Root);
}

/// Carries on a dialogue. The questions that it already holds are not put to
/// the site again, which may have accepted advice by now.
class AdviceMemo::Recorder : public Site {
public:
  Recorder(Dialogue &SoFar, Site &Source) : SoFar(SoFar), Source(Source) {}

  bool canReplace(NodeId Root) override {
    return ask({.Is = Exchange::CanReplace, .Root = Root});
  }
  bool canRead(NodeId Value, NodeId Root) override {
    return ask({.Is = Exchange::CanRead, .Root = Root, .Value = Value});
  }
  bool accept(const Advice &A) override {
    return ask(
        {.Is = Exchange::Accept, .Offered = std::make_shared<Advice>(A)});
  }

private:
  bool ask(Exchange Question) {
    if (Next == SoFar.size()) {
      Question.Answer = Question.putTo(Source);
      SoFar.push_back(std::move(Question));
    }
    return SoFar[Next++].Answer;
  }

  Dialogue &SoFar;
  Site &Source;
  size_t Next = 0;
};

AdviceMemo &AdviceMemo::forThisThread() {
  thread_local AdviceMemo Instance;
  return Instance;
}

void AdviceMemo::advise(const Graph &Function, const Target &T, Site &Source,
                        raw_ostream *IRDump) {
  if (IRDump)
    return simdtidy::advise(Function, T, Source, IRDump);

  const Key Asked(Function, T);
  auto [Entry, MustSearch] = Used.try_emplace(Asked.text());
  Dialogue &Known = Entry->second;
  if (const auto Old = Unused.find(Asked.text());
      MustSearch && Old != Unused.end()) {
    Known = std::move(Old->second);
    MustSearch = false;
  }
  for (size_t I = 0; I < Known.size(); ++I)
    if (const bool Answer = Known[I].putTo(Source); Answer != Known[I].Answer) {
      Known[I].Answer = Answer;
      Known.resize(I + 1);
      MustSearch = true;
    }
  if (!MustSearch)
    return;
  ++Searches;
  Recorder Recording(Known, Source);
  simdtidy::advise(Function, T, Recording);
}

void AdviceMemo::forgetUnused() { Unused = std::exchange(Used, {}); }

} // namespace simdtidy
