#include "Propose/Propose.h"
#include "Combine/Combine.h"
#include "Graph/Roles.h"
#include "Repack/Repack.h"
#include "Synthesis/Synthesis.h"

using namespace llvm;

namespace simdtidy {

namespace {

/// LLVM's combines move shuffles across an operation or two at most.
constexpr unsigned MaxOperationsForLLVM = 2;

/// LLVM also rewrites arithmetic and changes domains freely, which is right for
/// a compiler but not for source that people read.
bool keepsStyle(const Graph &Before, const Graph &After) {
  const auto InBefore = [&](function_ref<bool(const Node &)> Test) {
    return any_of(Before.nodes(), Test);
  };
  const bool Calculates = is_contained(rolesOf(After), Role::Arithmetic);
  return all_of(After.nodes(), [&](const Node &New) {
    if (New.Kind == NodeKind::Constant && New.Ty.isVector())
      return !Calculates || New.Origin != NoNode;
    const Role Is = roleOf(After, New);
    if (Is == Role::Arithmetic)
      return InBefore([&](const Node &Old) { return Old.Row == New.Row; }) &&
             New.Row->Op != LaneOp::Add;
    const bool JoinsTwo = Is == Role::Shuffle &&
                          New.Row->Meaning == Family::Shuffle4 &&
                          New.Operands.size() == 3;
    return Is != Role::Shuffle || JoinsTwo || InBefore([&](const Node &Old) {
             return Old.Ty.Kind == New.Ty.Kind;
           });
  });
}

void askLLVM(const Region &R, const Target &T, Candidates &Found) {
  // Only LLVM proposes mask forms.
  const bool Settled = Found.Exhaustive && !(Found.Graphs.empty() &&
                                             T.Allowed.has(Extension::AVX512F));
  const std::vector<Role> Roles = rolesOf(R.Code);
  if (R.isSource() && (Settled || count(Roles, Role::Shuffle) < 2 ||
                       count(Roles, Role::Arithmetic) > MaxOperationsForLLVM))
    return;
  const std::optional<Graph> Selected =
      proposeByLLVM(pruned(R.Code), {T.Allowed & T.Native, T.Tune});
  if (!Selected)
    return;
  if (Graph Live = pruned(*Selected); !R.isSource() || keepsStyle(R.Code, Live))
    Found.Graphs.push_back(std::move(Live));
}

struct ProposerRow {
  Proposers Is;
  /// Adds to what those above it have found.
  void (*Propose)(const Region &, const Target &, Candidates &);
};

constexpr ProposerRow Rows[] = {
    {Proposers::Search, search},      {Proposers::Synthesis, synthesise},
    {Proposers::LLVM, askLLVM},       {Proposers::Lanes, proposeLanes},
    {Proposers::Pairs, proposePairs}, {Proposers::Loads, proposeLoads},
};

} // namespace

Candidates propose(const Region &R, const Target &T) {
  Candidates Found;
  for (const ProposerRow &Each : Rows)
    if (any(R.Asked & Each.Is))
      Each.Propose(R, T, Found);
  return Found;
}

} // namespace simdtidy
