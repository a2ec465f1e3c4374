// A result's lanes in terms of the inputs' lanes.
#include "Graph/LaneWriter.h"
#include "Graph/Roles.h"
#include "checks/Wording.h"

using namespace llvm;

namespace simdtidy {

using NamedInputs = std::vector<std::pair<const Node *, std::string>>;

/// Those that the source does not name get letters.
static NamedInputs inputsOf(const Advice &A,
                            function_ref<std::string(NodeId)> NameOf) {
  NamedInputs Inputs;
  for (const Graph *G : {&A.After, &A.Before})
    for (const Node &N : G->nodes())
      if (N.Kind == NodeKind::Input && none_of(Inputs, [&](const auto &Known) {
            return Known.first->Value == N.Value;
          }))
        Inputs.emplace_back(&N, N.Origin == NoNode ? "" : NameOf(N.Origin));
  unsigned Unnamed = 0;
  for (std::string &Name : make_second_range(Inputs))
    while (Name.empty()) {
      const std::string Letter = std::string(1, 'a' + (Unnamed % 26)) +
                                 std::string(Unnamed / 26, '\'');
      ++Unnamed;
      if (!is_contained(make_second_range(Inputs), Letter))
        Name = Letter;
    }
  return Inputs;
}

static std::string inputLane(const NamedInputs &Inputs, BytesRef Value) {
  for (const auto &[N, Name] : Inputs)
    for (size_t At = 0; At + Value.size() <= N->Value.size();
         At += Value.size())
      if (isMetBy(Value, BytesRef(N->Value).slice(At, Value.size())))
        return laneName(Name, N->Value.size(), At, Value.size());
  return "";
}

std::vector<std::string>
describeLanes(const Advice &A, function_ref<std::string(NodeId)> NameOf) {
  const NamedInputs Inputs = inputsOf(A, NameOf);
  std::vector<std::string> Maps;
  for (const Result &Use : A.Before.results()) {
    const Node &N = A.Before[Use.Id];
    Maps.push_back(
        writeLanes(masked(N.Value, Use.Demanded), widestLaneOf(N.Ty),
                   A.Before.terms(),
                   [&](BytesRef Lane) { return inputLane(Inputs, Lane); })
            .sentence());
  }
  return Maps;
}

} // namespace simdtidy
