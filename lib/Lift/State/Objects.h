// Objects, their addresses, and reading and writing through them.
#ifndef SIMD_TIDY_LIFT_STATE_OBJECTS_H
#define SIMD_TIDY_LIFT_STATE_OBJECTS_H

#include "Lift/State/GraphBuilder.h"
#include "Lift/State/SourceMap.h"

namespace simdtidy::source {

class ObjectTable : WalkContext {
public:
  ObjectTable(const WalkContext &Context, SymbolTable &Symbols,
              const ControlState &Control, GraphBuilder &Nodes, SourceMap &Map)
      : WalkContext(Context), Symbols(Symbols), Control(Control), Nodes(Nodes),
        Map(Map) {}

  Symbol newObject(ObjectKey Key, clang::QualType T,
                   const clang::VarDecl *Decl = nullptr);
  /// Its initialiser is the same in every build.
  void markConstantTable(Symbol At) { All[At.Base].StartsConstant = true; }
  bool isTemporary(Symbol At) const { return At.Base && !All[At.Base].Decl; }
  ObjectKey keyOf(Symbol At) const { return All[At.Base].Key; }
  Time bornAt(Symbol At) const { return All[At.Base].Born; }

  Symbol addressOf(const clang::DeclRefExpr &Ref);
  Symbol memberOf(Symbol Record, const clang::FieldDecl &Field);
  Symbol baseOf(Symbol Derived, const clang::CastExpr &Cast);
  RegionId regionOf(Symbol At) const;

  std::optional<Bytes> constantAt(Symbol At, unsigned Size);
  Value read(Symbol At, clang::QualType T);
  void noteRead(DefId Id);
  void write(Symbol At, clang::QualType T, Value V);
  /// Writes to a place that is never written again. Unlike other writes, it
  /// does not let the value's target escape.
  void writeOnce(Symbol At, clang::QualType T, Value V);
  void copy(Symbol From, Symbol To, clang::QualType T);
  void noteWrite(RegionId Region);
  void forget(RegionId Region);
  void forgetVariables();
  llvm::SmallVector<RegionId> regionsWrittenIn(const clang::Stmt &Loop) const;

  // Each hands an address or a value to code that the graph does not hold.
  void escape(Symbol At);
  void consume(Value V, bool MayFuse = true);
  void consumeOperand(const clang::Expr &E, Value V);
  Symbol symbolOf(Value V);

private:
  struct Object {
    ObjectKey Key = nullptr;
    const clang::VarDecl *Decl = nullptr;
    clang::QualType Ty;
    Time Born = 0;
    /// Pointers may reach it, so it is part of memory.
    bool Shared = false;
    bool StartsConstant = false;
  };

  Symbol outsideAddress(const clang::DeclRefExpr &Ref,
                        const clang::VarDecl &Var);
  unsigned depthOfChange(RegionId Region);

  SymbolTable &Symbols;
  const ControlState &Control;
  GraphBuilder &Nodes;
  SourceMap &Map;
  std::vector<Object> All{1};
  llvm::DenseMap<ObjectKey, ObjectId> ObjectOf;
  llvm::DenseMap<const clang::VarDecl *, Symbol> Outside;
};

} // namespace simdtidy::source

#endif
