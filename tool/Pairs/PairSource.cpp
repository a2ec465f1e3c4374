#include "Pairs/PairSource.h"
#include "Config/Setting.h"
#include "Pairs/PairNames.h"
#include "Scan/ArmBuilds.h"
#include "Verify/VerifyPair.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;

namespace simdtidy::exact {
namespace {

void addFunctions(const BuiltUnit &From, std::vector<const Global *> &Into) {
  if (From.Made.Unit)
    for (const Global &Each : From.Made.Unit->Globals)
      if (Each.IsFunction && Each.IsDefined && Each.Place)
        Into.push_back(&Each);
}

/// The nearest to the function of those that it can be compared with, or else
/// of any.
const Global *bestReference(ArrayRef<const Global *> Among,
                            const Global &Function) {
  const auto Rank = [&](const Global *Each) {
    return std::tuple(mismatchOf(*Each, Function).empty(),
                      Each->Unit == Function.Unit,
                      Each->Unit->IsArm == Function.Unit->IsArm);
  };
  return Among.empty() ? nullptr : *std::ranges::max_element(Among, {}, Rank);
}

/// Those that the function's own file has, or else those of the project.
std::vector<const Global *> lookUp(UnitStore &Store, const Global &Function,
                                   StringRef Name, bool IsExact) {
  std::vector<const Global *> Found;
  const auto Search = [&](const BuiltUnit &Unit) {
    for (const Global &Each : Unit.Made.Unit->Globals)
      if (&Each != &Function && Each.IsFunction && Each.IsDefined &&
          Each.Place &&
          (IsExact ? Each.SourceName == Name
                   : namesFunction(Name, Each.SourceName)))
        Found.push_back(&Each);
    return !Found.empty();
  };
  if (!Search(Store.builtOf(*Function.Unit)))
    Store.search(Store.filesFor(Name, Function.Unit->IsCxx), Search);
  return Found;
}

std::vector<FunctionPair> pairsOf(const Global &Function, UnitStore &Store) {
  std::vector<FunctionPair> Pairs;
  Pairs.reserve(Function.Equals.size());
  for (const std::string &Name : Function.Equals)
    Pairs.push_back(
        {bestReference(lookUp(Store, Function, Name, /*IsExact=*/false),
                       Function),
         &Function, Name, /*IsNamed=*/true});
  if (!Pairs.empty())
    return Pairs;
  for (const std::string &Name : referenceNamesOf(Function.SourceName)) {
    std::vector<const Global *> Among =
        lookUp(Store, Function, Name, /*IsExact=*/true);
    // Another file's static function with a plain name is likely a stranger.
    erase_if(Among, [&](const Global *Each) {
      return !mismatchOf(*Each, Function).empty() ||
             (Each->IsLocal && Each->Unit != Function.Unit &&
              !mayBeInAPair(Name));
    });
    if (!Among.empty())
      return {{bestReference(Among, Function), &Function, Name}};
  }
  return {};
}

bool mayHavePairs(const std::string &File) {
  const auto Text = MemoryBuffer::getFile(File);
  return !Text || (*Text)->getBuffer().contains("simd-tidy:") ||
         mentionsInstructionSet((*Text)->getBuffer());
}

Expected<std::array<StringRef, 2>> splitNames(StringRef Names) {
  int Depth = 0;
  for (const auto [At, C] : enumerate(Names)) {
    Depth += (C == '<') - (C == '>');
    if (const std::array Parts = {Names.take_front(At).trim(),
                                  Names.drop_front(At + 1).trim()};
        C == ',' && Depth == 0 && !Parts[0].empty() && !Parts[1].empty())
      return Parts;
  }
  return createStringError("--verify: expected REFERENCE,FUNCTION, not '" +
                           Names + "'");
}

/// "NAME", or "FILE:NAME" where the file's path ends so.
std::pair<StringRef, StringRef> splitFile(StringRef Written) {
  const size_t Colon = Written.find(':');
  if (Colon == StringRef::npos || Written.substr(Colon).starts_with("::"))
    return {"", Written};
  return {Written.take_front(Colon), Written.drop_front(Colon + 1)};
}

std::vector<const Global *> functionsNamed(StringRef Written,
                                           ArrayRef<const Global *> Among) {
  const auto [File, Name] = splitFile(Written);
  std::vector<const Global *> Found;
  copy_if(Among, std::back_inserter(Found), [&](const Global *Each) {
    return namesFunction(Name, Each->SourceName) &&
           (File.empty() ||
            StringRef(*Each->Place.File).ends_with(("/" + File).str()) ||
            *Each->Place.File == canonicalPath(File));
  });
  return Found;
}

} // namespace

void PairQuery::compile(UnitStore &Store) const {
  const std::vector<std::string> Files(Store.Roots.begin(), Store.Roots.end());
  Threads.forEachInParallel(
      Files.size(), [&](size_t Index) { Store.unitsOf(Files[Index]); },
      "compiling");
}

std::vector<const Global *> functionsOf(UnitStore &Store) {
  std::vector<const Global *> All;
  for (const std::string &File : Store.Roots)
    for (const BuiltUnit &Each : Store.unitsOf(File))
      addFunctions(Each, All);
  return All;
}

void dropRepeats(FoundPairs &Found) {
  std::set<std::tuple<std::string, unsigned, std::string, std::string, uint64_t,
                      uint64_t>>
      Seen;
  erase_if(Found.Pairs, [&](const FunctionPair &Each) {
    const Global &Own = *Each.Function;
    return !Seen.emplace(*Own.Place.File, Own.Place.Line, Own.Name,
                         Each.NameOfReference,
                         Found.Present->link(Own).digest(),
                         Each.Reference
                             ? (Found.Earlier ? Found.Earlier : Found.Present)
                                   ->link(*Each.Reference)
                                   .digest()
                             : 0)
                .second;
  });
}

Expected<FoundPairs> findNamedPairs(const PairQuery &Query, StringRef Names) {
  std::array<StringRef, 2> Written;
  if (Error Bad = splitNames(Names).moveInto(Written))
    return Bad;
  const auto Wants = [Written](StringRef Name) {
    return any_of(Written, [&](StringRef Each) {
      return namesFunction(splitFile(Each).second, Name);
    });
  };
  const Inputs &Wanted = Query.Project.Wanted;
  std::set<std::string> Roots = Wanted.Named;
  // Of a folder, only the files that may have the names.
  if (Wanted.Sources.size() > Wanted.Named.size() || !Wanted.Headers.empty())
    for (const NameIndex &Index :
         {NameIndex(Wanted.Sources), NameIndex(Wanted.Headers)})
      for (const StringRef Each : Written)
        for (const std::string &File : Index.filesFor(
                 identifierOf(splitFile(Each).second), /*IsInCxx=*/true))
          Roots.insert(File);

  FoundPairs Found;
  std::vector<const Global *> All, Functions;
  // A function that is not there may be in a header's arm for Arm.
  for (const bool AlsoForArm : {false, true}) {
    auto Store = std::make_unique<UnitStore>(
        Query.Project, CompileRequest{Wants, Query.Assumes});
    Store->Roots = Roots;
    if (AlsoForArm)
      Store->AlsoForArm = Roots;
    Query.compile(*Store);
    All = functionsOf(*Store);
    Functions = functionsNamed(Written[1], All);
    if (!AlsoForArm || !Functions.empty())
      Found.Present = std::move(Store);
    if (!Functions.empty())
      break;
  }
  All = functionsOf(*Found.Present);
  if (!Functions.empty() && functionsNamed(Written[0], All).empty())
    Found.Present->search(Found.Present->filesFor(splitFile(Written[0]).second,
                                                  Functions[0]->Unit->IsCxx),
                          [&](const BuiltUnit &Each) {
                            addFunctions(Each, All);
                            return !functionsNamed(Written[0], All).empty();
                          });
  const std::vector<const Global *> References =
      functionsNamed(Written[0], All);
  if (Functions.empty() || References.empty()) {
    if (any_of(Roots, [&](const std::string &File) {
          return any_of(Found.Present->unitsOf(File),
                        [](const BuiltUnit &Each) { return !Each.Made.Unit; });
        }))
      return Found;
    return createStringError("--verify: no function '" +
                             Written[Functions.empty()] +
                             "' is defined in the files, with these flags; a "
                             "template must be instantiated");
  }
  for (const Global *Each : Functions) {
    const Global *Reference = bestReference(References, *Each);
    if (Reference == Each && References.size() > 1)
      return createStringError("--verify: several functions are called '" +
                               Written[0] + "'; write FILE:NAME for each");
    Found.Pairs.push_back(
        {Reference, Each, Reference->SourceName, /*IsNamed=*/true});
  }
  // Of several overloads, only those that have a like reference are meant.
  const auto Mismatches = [](const FunctionPair &Each) {
    return !mismatchOf(*Each.Reference, *Each.Function).empty();
  };
  if (!all_of(Found.Pairs, Mismatches))
    erase_if(Found.Pairs, Mismatches);
  dropRepeats(Found);
  return Found;
}

FoundPairs findProjectPairs(const PairQuery &Query) {
  FoundPairs Found;
  Found.Present = std::make_unique<UnitStore>(
      Query.Project, CompileRequest{mayBeInAPair, Query.Assumes});
  UnitStore &Store = *Found.Present;
  const Inputs &Wanted = Query.Project.Wanted;
  copy_if(Wanted.Sources, std::inserter(Store.Roots, Store.Roots.end()),
          [&](const std::string &File) {
            return Wanted.Named.contains(File) || mayHavePairs(File);
          });
  Query.compile(Store);
  std::set<std::string> Included;
  for (const std::string &File : Store.Roots)
    for (const BuiltUnit &Each : Store.unitsOf(File))
      if (Each.Made.Unit)
        Included.insert(Each.Made.Unit->OwnFiles.begin(),
                        Each.Made.Unit->OwnFiles.end());
  copy_if(Wanted.Headers, std::inserter(Store.Roots, Store.Roots.end()),
          [&](const std::string &File) {
            return !Included.contains(File) && mayHavePairs(File);
          });
  Query.compile(Store);

  std::vector<const Global *> Functions = functionsOf(Store);
  erase_if(Functions, [&](const Global *Each) {
    return !Query.Project.Settings.of(*Each->Place.File).Reported ||
           (Each->Equals.empty() && referenceNamesOf(Each->SourceName).empty());
  });
  std::vector<std::vector<FunctionPair>> Pairs(Functions.size());
  Query.Threads.forEachInParallel(
      Functions.size(),
      [&](size_t Index) {
        Pairs[Index] = pairsOf(*Functions[Index], Store);
        // This compiles what they call while there are threads to do it on.
        for (const FunctionPair &Each : Pairs[Index])
          for (const Global *Side : {Each.Function, Each.Reference})
            if (Side)
              Store.link(*Side);
      },
      "pairing");
  for (const std::vector<FunctionPair> &Each : Pairs)
    append_range(Found.Pairs, Each);
  dropRepeats(Found);
  return Found;
}

} // namespace simdtidy::exact
