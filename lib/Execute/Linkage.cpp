#include "Execute/Linkage.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Support/xxhash.h"
#include <map>

using namespace llvm;

namespace simdtidy::exact {
namespace {

/// Of a variable that code may change. Copies are its declarations.
void findStart(LinkedGlobal &Link, ArrayRef<const Global *> Copies,
               const Global &Root, function_ref<int(const Global &)> Rank) {
  SetVector<const Global *> Writers;
  std::map<uint64_t, StoredPointer> Best;
  const auto RankOf = [&](const StoredPointer &Each) {
    return std::pair(Rank(*Each.To), Each.To->Unit == Root.Unit);
  };
  for (const Global *Copy : Copies) {
    Writers.insert_range(Copy->Writers);
    for (const StoredPointer &Each : Copy->Assigned)
      if (StoredPointer &Old = Best[Each.Offset];
          !Old.To || RankOf(Old) < RankOf(Each))
        Old = Each;
  }
  append_range(Link.Pointers, make_second_range(Best));
  // A function's own static is as its first call finds it.
  if (Writers.empty() || !Best.empty() || Link.Definition->IsInFunction)
    return;
  if (const Global *Only = Writers.front(); Writers.size() == 1 && Only &&
                                            Only != &Root &&
                                            Only->Code.Parameters.empty())
    Link.SetUp = Only;
  else
    Link.IsInput = true;
}

LinkedGlobal link(const Global &Named, const Global &Root, GlobalFinder Find,
                  function_ref<int(const Global &)> Rank) {
  std::vector<const Global *> Copies = {&Named};
  if (!Named.IsLocal &&
      (!Named.IsDefined || (!Named.IsFunction && !Named.IsConstant)))
    append_range(Copies, Find(Named));
  LinkedGlobal Link;
  const auto Defined = find_if(Copies, std::mem_fn(&Global::IsDefined));
  if (Defined == Copies.end())
    return Link;
  Link.Definition = *Defined;
  if (!Named.IsFunction && !Link.Definition->IsConstant)
    findStart(Link, Copies, Root, Rank);
  return Link;
}

} // namespace

Linkage::Linkage(const Global &Root, GlobalFinder Find,
                 function_ref<int(const Global &)> Rank) {
  const auto Reach = [&](const Global *Next) {
    if (Next && Links.try_emplace(Next).second)
      Named.push_back(Next);
  };
  Reach(&Root);
  for (const Assumption &Each : Root.Assumes)
    Reach(Each.Test);
  // The list grows as it is read.
  for (size_t Index = 0; Index != Named.size();) {
    const Global *Next = Named[Index++];
    const LinkedGlobal Link = Links[Next] = link(*Next, Root, Find, Rank);
    Reach(Link.Definition);
    if (Link.Definition != Next)
      continue;
    Reached.push_back(Next);
    Reach(Link.SetUp);
    for (const StoredPointer &Each : Link.Pointers)
      Reach(Each.To);
    if (Link.Pointers.empty() || Next->Pointers.size() > Link.Pointers.size())
      for_each(Next->Uses, Reach);
  }
}

uint64_t Linkage::digest() const {
  DenseMap<const Global *, uint64_t> Numbers;
  for (const auto [Index, Each] : enumerate(Named))
    Numbers[Each] = Index;
  std::vector<uint64_t> Words;
  for (const Global *Each : Named) {
    const LinkedGlobal &Link = (*this)[Each];
    append_values(Words,
                  Each->IsDefined && !Link.IsInput ? Each->Digest
                                                   : xxh3_64bits(Each->Name),
                  Numbers.lookup(Link.Definition), Numbers.lookup(Link.SetUp));
    for (const Global *Used : Each->Uses)
      Words.push_back(Numbers.lookup(Used));
  }
  return xxh3_64bits(ArrayRef(reinterpret_cast<const uint8_t *>(Words.data()),
                              8 * Words.size()));
}

bool Linkage::hasVectors() const {
  return any_of(Reached, std::mem_fn(&Global::hasVectors));
}

} // namespace simdtidy::exact
