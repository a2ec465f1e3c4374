#include "Advise/Memo.h"
#include "Advise/AdviseLimits.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

namespace simdtidy {
namespace {

/// Text that is equal only for graphs that get the same advice. Each record is
/// taken apart whole, so that one with a new member does not compile until the
/// member is in the key.
class QuestionKey {
public:
  QuestionKey(const Graph &G, const Constraints &Allowed, const Target &T)
      : Text(T.key() + '\0') {
    addGraph(G);
    addConstraints(Allowed);
  }

  std::string digest() const {
    const XXH128_hash_t Hash = xxh3_128bits(arrayRefFromStringRef(Text));
    return utohexstr(Hash.high64) + " " + utohexstr(Hash.low64);
  }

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

  void addGraph(const Graph &G) {
    add(G.size(), G.results().size());
    for (const Node &N : G.nodes())
      addNode(N);
    for (const auto &[Id, Demanded, MayFuse] : G.results())
      add(Id, Demanded, MayFuse);
    for (Byte B = UndefinedByte + 1; B < G.terms().size(); ++B)
      addTerm(G.terms()[B], G.terms());
  }

  void addNode(const Node &N) {
    const auto &[Kind, Ty, Row, Operands, Value, Origin, Block, LoopDepth,
                 Ceiling, Pinned, InMemory, MayBeProduct, SignIsRead, Alignment,
                 Pointee, Above] = N;
    add(Kind, Ty, reinterpret_cast<uintptr_t>(Row), Origin, Block, LoopDepth,
        Ceiling, Pinned, InMemory, MayBeProduct, SignIsRead, Alignment, Pointee,
        Above);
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

  void addConstraints(const Constraints &Allowed) {
    const auto &[Nodes, Loops, Tallies, Refused, Unrolled, IsWholeView,
                 OutsideLoops] = Allowed;
    add(Unrolled != nullptr, IsWholeView, OutsideLoops);
    if (Unrolled) {
      addGraph(Unrolled->Code);
      for (const ArrayRef<NodeId> Copies : Unrolled->Copies)
        addList(Copies);
    }
    for (const auto &[Replaceable, Nameable, GivenConstant, HelperCall,
                      Statement, Run, RunLength, Round, RoundCount, Runs, Pass,
                      Text, InWrapper, Passes, FoundIn, KeptIn, Escapes] :
         Nodes) {
      addList(ArrayRef(KeptIn));
      add(Replaceable, Nameable, GivenConstant, HelperCall, Statement, Run,
          RunLength, Round, RoundCount, Runs, Pass, Text, InWrapper, Passes,
          FoundIn, Escapes);
    }
    add(Tallies.size());
    for (const auto &[Op, Ty, Lane, Addends, Updates, CountsBits, Start, Depth,
                      Passes] : Tallies) {
      add(Op, Ty, Lane, CountsBits, Depth, Passes);
      for (const ArrayRef<uint32_t> List :
           {ArrayRef(Addends), ArrayRef(Updates), ArrayRef(Start)})
        addList(List);
    }
    add(Loops.size());
    for (const auto &[Number, BodyBlock, End, Variables] : Loops) {
      add(Number, BodyBlock, End, Variables.size());
      for (const CarriedValue &Each : Variables)
        add(Each);
    }
    Text += join(Refused, StringRef("\0", 1));
  }

  std::string Text;
};

} // namespace

AdviceMemo &AdviceMemo::shared() {
  // Never destroyed, as clangd's threads may outlive main.
  static auto &Instance = *new AdviceMemo;
  return Instance;
}

AdviceMemo::Answer AdviceMemo::find(StringRef Key) {
  const std::scoped_lock Held(Lock);
  if (Answer Known = Newer.lookup(Key))
    return Known;
  Answer Known = Older.lookup(Key);
  if (Known)
    add(Key, Known);
  return Known;
}

void AdviceMemo::add(StringRef Key, Answer New) {
  const std::scoped_lock Held(Lock);
  if (TermsHeld > MaxRememberedTerms) {
    Older = std::exchange(Newer, {});
    TermsHeld = 0;
  }
  // An empty answer takes about the room of a few terms.
  TermsHeld += New->empty() ? Key.size() / sizeof(Term)
                            : New->front().front().Before.terms().size();
  Newer[Key] = std::move(New);
}

std::vector<RankedAdvice> AdviceMemo::advise(const Graph &Function,
                                             const Constraints &Allowed,
                                             const Target &T) {
  const std::string Key = QuestionKey(Function, Allowed, T).digest();
  Answer Known = find(Key);
  if (!Known) {
    ++Searches;
    Known = std::make_shared<const std::vector<RankedAdvice>>(
        simdtidy::advise(Function, Allowed, T));
    add(Key, Known);
  }
  if (Known->empty())
    return {};
  // The caller may add terms, so it gets a table of its own.
  std::vector<RankedAdvice> Places = *Known;
  const Graph Own = Places.front().front().Before.detached();
  for (RankedAdvice &Place : Places)
    for (Advice &A : Place) {
      A.Before.attachTo(Own);
      A.After.attachTo(Own);
      if (A.Defers)
        A.Defers->Finish.attachTo(Own);
    }
  return Places;
}

} // namespace simdtidy
