#include "Lift/State/Store.h"
#include "Lift/LiftLimits.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace simdtidy::source {

static bool mayOverlap(const Place &A, const Place &B) {
  if (A.At.Base && B.At.Base && A.At.Base != B.At.Base)
    return false;
  if (A.At.Base != B.At.Base || A.At.Term != B.At.Term)
    return true;
  const uint64_t Distance = uint64_t(B.At.Offset) - uint64_t(A.At.Offset);
  return Distance < A.Ty.Size || -Distance < B.Ty.Size;
}

Store::Store(Time &Clock) : Clock(Clock), Residues(1), Versions(1) {}

const Store::Version &Store::current(RegionId Region) const {
  return Versions[Region < Current.size() ? Current[Region] : 0];
}

void Store::setVersion(RegionId Region, uint32_t Id) {
  if (Region >= Current.size()) {
    Current.resize(Region + 1);
    History.resize(Region + 1);
  }
  if (Current[Region] == Id)
    return;
  Current[Region] = Id;
  Changes.emplace_back(Clock, Region);
  History[Region].emplace_back(Clock++, Id);
}

void Store::update(RegionId Region, Version New) {
  Versions.push_back(std::move(New));
  setVersion(Region, Versions.size() - 1);
}

uint32_t Store::addResidue(RegionId Region, Residue New) {
  // Memory outlives the function.
  New.Read = Region == Memory;
  Residues.push_back(std::move(New));
  return Residues.size() - 1;
}

DefId Store::add(RegionId Region, Version &Into, Definition New) {
  if (Into.Known.size() == MaxKnownPlaces) {
    Into.Forgotten =
        addResidue(Region, {{Into.Known.front()}, {Into.Forgotten}});
    Into.Known.erase(Into.Known.begin());
  }
  New.When = Clock;
  Defs.push_back(std::move(New));
  Into.Known.push_back(Defs.size() - 1);
  update(Region, Into);
  return Defs.size() - 1;
}

DefId Store::lookUp(RegionId Region, const Place &Where) {
  MemoryAccesses += Region == Memory;
  const Version &Now = current(Region);
  for (const DefId Id : Now.Known)
    if (Defs[Id].Where == Where)
      return Id;
  for (const DefId Id : Now.Known)
    Defs[Id].Exposed |= mayOverlap(Defs[Id].Where, Where);
  Residues[Now.Forgotten].Read = true;
  return None;
}

DefId Store::addFound(RegionId Region, const Place &Where, Value Holds) {
  Version New = current(Region);
  return add(Region, New, {Region, Where, Holds, 0, None, true});
}

DefId Store::write(RegionId Region, const Place &Where, Value Holds,
                   bool Whole) {
  MemoryAccesses += Region == Memory;
  Version New = current(Region);
  Definition Def{Region, Where, Holds};
  Residue Lost{{}, {New.Forgotten}};
  erase_if(New.Known, [&](DefId Id) {
    if (Defs[Id].Where == Where)
      Def.Previous = Id;
    else if (mayOverlap(Defs[Id].Where, Where))
      Lost.Defs.push_back(Id);
    else
      return false;
    return true;
  });
  if (Whole)
    New.Forgotten = 0;
  else if (!Lost.Defs.empty())
    New.Forgotten = addResidue(Region, std::move(Lost));
  New.Epoch = Versions.size();
  return add(Region, New, std::move(Def));
}

void Store::expose(RegionId Region) {
  MemoryAccesses += Region == Memory;
  const Version &Now = current(Region);
  for (const DefId Id : Now.Known)
    Defs[Id].Exposed = true;
  Residues[Now.Forgotten].Read = true;
}

void Store::exposeAll() {
  for (RegionId Region = 0; Region < Current.size(); ++Region)
    expose(Region);
}

void Store::forget(RegionId Region) { openLoop(Region); }

bool Store::isUntouched(RegionId Region) const {
  return current(Region).Epoch == 0;
}

SmallVector<RegionId> Store::changedSince(State Other) const {
  SmallVector<RegionId> Regions;
  for (auto Each = Changes.rbegin();
       Each != Changes.rend() && Each->first >= Other; ++Each)
    Regions.push_back(Each->second);
  sort(Regions);
  Regions.erase(llvm::unique(Regions), Regions.end());
  return Regions;
}

void Store::restore(State Other) {
  for (const RegionId Region : changedSince(Other))
    setVersion(Region, versionIdAt(Region, Other));
}

void Store::join(State Other, ArrayRef<RegionId> Kept) {
  for (const RegionId Region : changedSince(Other)) {
    const uint32_t OtherId = versionIdAt(Region, Other);
    if (OtherId == Current[Region] || is_contained(Kept, Region))
      continue;
    const Version &Left = current(Region);
    const Version &Right = Versions[OtherId];
    Version New;
    Residue Lost{{}, {Left.Forgotten, Right.Forgotten}};
    for (const DefId Id : Left.Known)
      (is_contained(Right.Known, Id) ? New.Known : Lost.Defs).push_back(Id);
    for (const DefId Id : Right.Known)
      if (!is_contained(Left.Known, Id))
        Lost.Defs.push_back(Id);
    New.Forgotten = addResidue(Region, std::move(Lost));
    New.Epoch = Left.Epoch == Right.Epoch ? Left.Epoch : Versions.size();
    update(Region, std::move(New));
  }
}

uint32_t Store::openLoop(RegionId Region) {
  MemoryAccesses += Region == Memory;
  const Version &Now = current(Region);
  const uint32_t Opened = addResidue(Region, {Now.Known, {Now.Forgotten}});
  update(Region, {{}, Opened, static_cast<uint32_t>(Versions.size())});
  return Opened;
}

void Store::closeLoop(RegionId Region, uint32_t Opened) {
  const Version &Now = current(Region);
  append_range(Residues[Opened].Defs, Now.Known);
  Residues[Opened].Older.push_back(Now.Forgotten);
}

void Store::finish(const DenseSet<ObjectId> &ReadElsewhere) {
  for (Definition &Def : Defs)
    Def.Exposed |= ReadElsewhere.contains(Def.Where.At.Base);
  SmallVector<uint32_t> Pending;
  for (const auto [Id, R] : enumerate(Residues))
    if (R.Read)
      Pending.push_back(Id);
  while (!Pending.empty()) {
    const Residue &Seen = Residues[Pending.pop_back_val()];
    for (const DefId Id : Seen.Defs)
      Defs[Id].Exposed = true;
    for (const uint32_t Id : Seen.Older)
      if (!std::exchange(Residues[Id].Read, true))
        Pending.push_back(Id);
  }
}

uint32_t Store::versionIdAt(RegionId Region, Time When) const {
  if (Region >= History.size())
    return 0;
  const auto Next = partition_point(
      History[Region], [&](const auto &Change) { return Change.first < When; });
  return Next == History[Region].begin() ? 0 : Next[-1].second;
}

const Store::Version &Store::versionAt(RegionId Region, Time When) const {
  return Versions[versionIdAt(Region, When)];
}

DefId Store::heldAt(RegionId Region, const Place &Where, Time When) const {
  for (const DefId Id : versionAt(Region, When).Known)
    if (Defs[Id].Where == Where)
      return Id;
  return None;
}

bool Store::unchanged(RegionId Region, Time First, Time Second) const {
  return versionAt(Region, First).Epoch == versionAt(Region, Second).Epoch;
}

} // namespace simdtidy::source
