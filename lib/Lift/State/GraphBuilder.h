// Adds nodes to a unit's graph, each with its provenance.
#ifndef SIMD_TIDY_LIFT_STATE_GRAPHBUILDER_H
#define SIMD_TIDY_LIFT_STATE_GRAPHBUILDER_H

#include "Lift/State/ControlState.h"
#include "Lift/State/Symbols.h"

namespace simdtidy::source {

class GraphBuilder : WalkContext {
public:
  GraphBuilder(const WalkContext &Context, const SymbolTable &Symbols,
               const ControlState &Control)
      : WalkContext(Context), Symbols(Symbols), Control(Control) {}

  NodeId addInput(Type Ty);
  NodeId addConstant(Type Ty, BytesRef Bytes);
  NodeId splat(Type Ty, unsigned Element, uint64_t Bits);
  /// NoNode if the call has no meaning here, or another in another build.
  NodeId addCall(const Intrinsic &Row, llvm::ArrayRef<NodeId> Operands,
                 clang::SourceLocation Loc);
  NodeId scalarNode(Value V, Type Ty);

private:
  NodeId track(NodeId Id, clang::SourceLocation Loc = {});

  const SymbolTable &Symbols;
  const ControlState &Control;
  /// For each byte of a rounded result, how many mode changes came before it.
  llvm::DenseMap<Byte, size_t> RoundedIn;
  std::map<std::tuple<Symbol, TypeKind, unsigned>, NodeId> ScalarInputs;
  /// The last call made at a place in one use of a macro.
  llvm::DenseMap<std::pair<clang::SourceLocation, clang::SourceLocation>,
                 NodeId>
      CallsInMacros;
};

} // namespace simdtidy::source

#endif
