// Runs a function's AST on concrete bytes. Private to this library.
#ifndef SIMD_TIDY_TRACE_INTERPRETER_H
#define SIMD_TIDY_TRACE_INTERPRETER_H

#include "Lift/Syntax/Intrinsics.h"
#include "Source/Equalities.h"
#include "Trace/Machine.h"
#include "Trace/Paths.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/ExprCXX.h"

namespace simdtidy::trace {

FunctionTrace runFunction(const clang::FunctionDecl &Function,
                          source::Sources &Src);

/// One run. An lvalue's value is its address, and any other's is its bytes.
/// What it has no meaning for is a hash of its operands if it is known to be
/// pure, and otherwise a call of unknown code.
class Interpreter {
public:
  Interpreter(source::Sources &Src, Paths &Choices, FunctionTrace &Out)
      : Src(Src), Ctx(Src.context()), Choices(Choices), Out(Out),
        State(Choices.run(), Out) {}
  void run(const clang::FunctionDecl &Function);

private:
  enum class Jump : uint8_t { None, Break, Continue, Return };
  struct Frame {
    /// The address that each variable names.
    llvm::DenseMap<const clang::Decl *, Bytes> Addresses;
    Bytes This, Result;
  };

  // Execute.cpp
  void execute(const clang::Stmt *S);
  void executeList(llvm::ArrayRef<clang::Stmt *> List, Bytes *Last = nullptr);
  bool executeControl(const clang::Stmt &S);
  void executeLoop(const clang::Expr *Test,
                   llvm::ArrayRef<const clang::Stmt *> Body,
                   const clang::Expr *Next, unsigned LeastTurns);
  void executeSwitch(const clang::SwitchStmt &S);
  void test(const clang::Expr *Condition);
  void executeIf(const clang::IfStmt &S);
  void arrange(const source::Equalities &All);
  void declare(const clang::VarDecl &Var);
  Bytes allocate(const clang::NamedDecl *Named, clang::QualType T);
  void initialise(const Bytes &Address, clang::QualType T,
                  const clang::Expr &Init);
  void initialiseMembers(const clang::CXXConstructorDecl &Constructor);

  // Evaluate.cpp
  size_t sizeOf(clang::QualType T) const;
  size_t sizeOf(const clang::Expr &E) const {
    return E.isGLValue() ? 8 : sizeOf(E.getType());
  }
  Bytes evaluate(const clang::Expr &E);
  Bytes valueOf(const clang::Expr &E);
  Bytes dispatch(const clang::Expr &E);
  std::optional<Bytes> evaluateObject(const clang::Expr &E);
  Bytes addressOf(const clang::ValueDecl &D);
  Bytes evaluateCast(const clang::CastExpr &E);
  Bytes evaluateUnary(const clang::UnaryOperator &E);
  Bytes evaluateBinary(const clang::BinaryOperator &E);
  Bytes arithmetic(clang::BinaryOperatorKind Op, clang::QualType Left,
                   BytesRef A, clang::QualType Right, BytesRef B,
                   clang::QualType Result);
  Bytes convert(BytesRef Value, clang::QualType From, clang::QualType To) const;
  bool isTrue(BytesRef Value);
  Bytes unknown(const clang::Stmt &S);

  // Invoke.cpp
  Bytes settle(BytesRef Symbolic);
  Bytes callIntrinsic(const clang::Expr &E, const source::IntrinsicCall &Call);
  Bytes evaluateCall(const clang::CallExpr &E);
  void construct(const Bytes &Address, const clang::CXXConstructExpr &E);
  Bytes invoke(const clang::FunctionDecl *Callee, const Bytes &This,
               llvm::ArrayRef<const clang::Expr *> Arguments,
               size_t ResultSize);

  source::Sources &Src;
  const clang::ASTContext &Ctx;
  Paths &Choices;
  FunctionTrace &Out;
  Machine State;
  Terms Table;
  std::vector<Frame> Frames;
  /// The variables in scope, the latest last, and how many have each name.
  std::vector<std::pair<const clang::VarDecl *, Bytes>> InScope;
  llvm::StringMap<unsigned> Namesakes;
  Jump Leaving = Jump::None;
  unsigned Temporaries = 0, LoopDepth = 0, Depth = 0, Steps = 0;
};

} // namespace simdtidy::trace

#endif
