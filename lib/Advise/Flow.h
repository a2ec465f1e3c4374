// Who uses what in a function, and what the advice so far has claimed.
#ifndef SIMD_TIDY_ADVISE_FLOW_H
#define SIMD_TIDY_ADVISE_FLOW_H

#include "Graph/Roles.h"
#include "Interface/Advice.h"
#include <deque>
#include <map>

namespace simdtidy {

/// Node numbers in ascending order.
using NodeList = std::vector<NodeId>;
inline bool has(const NodeList &List, NodeId Id) {
  return std::binary_search(List.begin(), List.end(), Id);
}

/// A call that its author would count: no cast, and no part of a constant.
inline bool isWrittenStep(const Node &N) {
  return N.isCall() && !N.isKnown() && N.Row->Meaning != Family::Cast;
}

class Flow {
public:
  struct Facts {
    NodeConstraints Source;
    Role Is = Role::Leaf;
    ByteMask Demanded = 0;
    /// The calls that read it on the way to a result.
    llvm::SmallVector<NodeId, 2> Users;
    bool IsResult = false;
    bool MayFuse = false;
    /// The loop depth that compilers hoist it to.
    uint8_t Depth = 0;

    /// The accepted advice that removes it, and any that reads it.
    const Advice *RemovedBy = nullptr;
    bool IsRead = false;
    /// Accepted advice may have changed those of its bytes that are not
    /// demanded.
    bool IsChanged = false;

    bool isLive() const { return IsResult || !Users.empty(); }
  };

  Flow(const Graph &Function, const Constraints &Allowed);

  const Graph &graph() const { return Function; }
  const Constraints &constraints() const { return Allowed; }
  const Facts &operator[](NodeId Id) const { return All[Id]; }

  /// Whether a fix may change the call.
  bool isOpen(NodeId Id) const;
  /// Whether the two calls run equally often.
  bool runTogether(NodeId A, NodeId B) const;
  /// Whether the value is still there once the accepted advice is applied.
  bool survives(NodeId Id) const;
  /// Whether the function pays for an equal call or constant even without
  /// these.
  bool isPaidWithout(const Node &N, const NodeList &Removed) const;

  /// Whether the call is the only step of its helper, which just renames it.
  bool isOnlyStepOfHelper(NodeId Id) const {
    return HelperSteps.at(All[Id].Source.HelperCall) == 1;
  }

  /// Whether some of the helper's steps give nothing that its call needs.
  bool isPartlyUsed(uint32_t HelperCall) const {
    return PartlyUsed.contains(HelperCall);
  }
  /// The live calls that have the same text in an unrolled loop.
  llvm::ArrayRef<NodeId> copiesOf(NodeId Id) const;
  /// Whether the calls lie in several passes of unrolled loops, or in one and
  /// outside.
  bool spansPasses(const NodeList &Calls) const;
  /// Whether this view of the function has something to add for these calls. It
  /// has not if the plain view shows them too, or if they cover only some
  /// passes of an unrolled loop.
  bool isNewInView(const NodeList &Calls) const;

  void record(Advice Accepted);
  const std::deque<Advice> &accepted() const { return Taken; }

private:
  const Graph &Function;
  const Constraints &Allowed;
  std::vector<Facts> All;
  std::vector<NodeId> FirstOccurrence;
  /// Repeats maps a call to the later calls that compute the same value.
  /// ConstantUsers maps a constant's value to the calls that read it.
  std::map<NodeId, NodeList> Repeats;
  std::map<Bytes, NodeList> ConstantUsers;
  std::map<uint32_t, unsigned> HelperSteps;
  std::set<uint32_t> PartlyUsed;
  std::map<uint32_t, NodeList> Copies;
  std::deque<Advice> Taken;
};

} // namespace simdtidy

#endif
