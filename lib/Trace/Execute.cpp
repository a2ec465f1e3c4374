// Statements and declarations.
#include "Lift/Syntax/Effects.h"
#include "Source/CountedLoop.h"
#include "Trace/Interpreter.h"
#include "clang/AST/RecordLayout.h"
#include "clang/AST/StmtCXX.h"
#include "clang/AST/StmtOpenMP.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::trace {

FunctionTrace runFunction(const FunctionDecl &Function, source::Sources &Src) {
  FunctionTrace Out;
  for (Paths Choices; Out.IsConclusive && Choices.startRun();)
    Interpreter(Src, Choices, Out).run(Function);
  return Out;
}

void Interpreter::run(const FunctionDecl &Function) {
  // In every other run, all pointers are one.
  const auto Pointer = [&](const Twine &Name) {
    return State.outside(Choices.run() % 2 ? "pointer " + Name : "pointer");
  };
  Frames.emplace_back().This = Pointer("this");
  for (const auto [Index, Parameter] : enumerate(Function.parameters())) {
    const QualType T = Parameter->getType();
    const std::string Name = utostr(Index);
    Bytes &Address = Frames.back().Addresses[Parameter];
    Address = T->isReferenceType() ? Pointer(Name) : allocate(Parameter, T);
    if (!T->isReferenceType())
      State.write(Address, T->isPointerType() ? Pointer(Name)
                                              : State.input(Name, sizeOf(T)));
  }
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(&Function))
    initialiseMembers(*Constructor);
  execute(Function.getBody());
  State.leave("the result", Frames.back().Result, 0);
}

Bytes Interpreter::allocate(const NamedDecl *Named, QualType T) {
  const bool IsConstant =
      T.isConstant(Ctx) && !Ctx.getBaseElementType(T)->isRecordType();
  if (!Named || !Named->getIdentifier())
    return State.allocate(Twine(++Temporaries), IsConstant);
  return State.allocate(Named->getName() + " " + Twine(Frames.size()) + " " +
                            Twine(Namesakes[Named->getName()]++),
                        IsConstant);
}

void Interpreter::declare(const VarDecl &Var) {
  if (!Var.hasLocalStorage())
    return;
  const QualType T = Var.getType();
  for (const ArrayType *Array = Ctx.getAsArrayType(T); Array;
       Array = Ctx.getAsArrayType(Array->getElementType()))
    if (const auto *Variable = dyn_cast<VariableArrayType>(Array))
      test(Variable->getSizeExpr());
  const Bytes Address = T->isReferenceType() && Var.hasInit()
                            ? evaluate(*Var.getInit())
                            : allocate(&Var, T);
  Frames.back().Addresses[&Var] = Address;
  InScope.emplace_back(&Var, Address);
  if (!T->isReferenceType() && Var.hasInit())
    initialise(Address, T, *Var.getInit());
}

void Interpreter::initialise(const Bytes &Address, QualType T,
                             const Expr &Init) {
  const Expr *E =
      isa<FullExpr>(Init) ? cast<FullExpr>(Init).getSubExpr() : &Init;
  const auto *List = dyn_cast<InitListExpr>(E);
  const ArrayType *Array = Ctx.getAsArrayType(T);
  const RecordDecl *Record = T->getAsRecordDecl();
  if (const auto *Made = dyn_cast<CXXConstructExpr>(E))
    return construct(Address, *Made);
  if (List && List->isTransparent())
    return initialise(Address, T, *List->getInit(0));
  if (const auto *Text = dyn_cast<clang::StringLiteral>(E); Text && Array) {
    Bytes Value(Text->getBytes().bytes_begin(), Text->getBytes().bytes_end());
    Value.resize(sizeOf(T));
    return State.write(Address, Value);
  }
  const auto *Class = dyn_cast_or_null<CXXRecordDecl>(Record);
  if (!List || !(Array || Record) || (Class && Class->getNumBases()))
    return State.write(Address,
                       T->isReferenceType() ? evaluate(*E) : valueOf(*E));
  State.write(Address, Bytes(sizeOf(T), 0));
  if (Array) {
    const QualType Element = Array->getElementType();
    for (const auto [Index, Each] : enumerate(List->inits()))
      initialise(advanced(Address, Index * sizeOf(Element)), Element, *Each);
  } else if (Record->isUnion() && List->getNumInits() == 1) {
    initialise(Address, List->getInit(0)->getType(), *List->getInit(0));
  } else {
    for (const auto [Field, Each] : zip(Record->fields(), List->inits()))
      initialise(advanced(Address, Ctx.getFieldOffset(Field) / 8),
                 Field->getType(), *Each);
  }
}

void Interpreter::initialiseMembers(const CXXConstructorDecl &Constructor) {
  const Bytes This = Frames.back().This;
  for (const CXXCtorInitializer *Init : Constructor.inits()) {
    const Expr &E = *Init->getInit();
    if (const FieldDecl *Field = Init->getAnyMember()) {
      const ValueDecl *Member = Init->getIndirectMember();
      initialise(
          advanced(This, Ctx.getFieldOffset(Member ? Member : Field) / 8),
          Field->getType(), E);
    } else if (Init->isBaseInitializer() && !Init->isBaseVirtual()) {
      initialise(
          advanced(This, Ctx.getASTRecordLayout(Constructor.getParent())
                             .getBaseClassOffset(
                                 Init->getBaseClass()->getAsCXXRecordDecl())
                             .getQuantity()),
          E.getType(), E);
    } else {
      initialise(This, E.getType(), E);
    }
  }
}

void Interpreter::executeList(ArrayRef<Stmt *> List, Bytes *Last) {
  const size_t Outer = InScope.size();
  for (const Stmt *S : List)
    if (Last && S == List.back() && isa<Expr>(S) && Leaving == Jump::None)
      *Last = valueOf(*cast<Expr>(S));
    else
      execute(S);
  for (; InScope.size() > Outer; InScope.pop_back()) {
    const auto &[Var, Address] = InScope.back();
    if (!source::isPlainVariable(*Var))
      State.leave("the end of " + Var->getNameAsString(), Address, 0);
    if (Var->getIdentifier() && !Var->getType()->isReferenceType())
      --Namesakes[Var->getName()];
  }
}

void Interpreter::test(const Expr *Condition) {
  if (Condition && Leaving == Jump::None)
    State.observe("a condition", valueOf(*Condition));
}

void Interpreter::executeLoop(const Expr *Test, ArrayRef<const Stmt *> Body,
                              const Expr *Next, unsigned LeastTurns) {
  const auto *Literal = Test ? Test->IgnoreParenImpCasts() : nullptr;
  // do { } while (0) is a pair of braces.
  const unsigned Turns =
      LeastTurns && isa_and_present<IntegerLiteral, CXXBoolLiteralExpr>(Literal)
          ? 1
          : std::max(LeastTurns, Choices.turnsOf(*Body.back(), LoopDepth));
  const SaveAndRestore Nested(LoopDepth, LoopDepth + (Turns > 1));
  if (!LeastTurns)
    test(Test);
  for (unsigned Turn = 0; Turn < Turns && Leaving == Jump::None; ++Turn) {
    for (const Stmt *Part : Body)
      execute(Part);
    if (Leaving == Jump::Continue)
      Leaving = Jump::None;
    execute(Next);
    test(Test);
  }
  if (Leaving == Jump::Break)
    Leaving = Jump::None;
}

/// The interpreter takes an arm whatever its condition says, so the variables
/// are set to satisfy the condition.
void Interpreter::arrange(const source::Equalities &All) {
  for (const source::Equality &Each : All)
    State.write(addressOf(*Each.Variable),
                fromInteger(Each.Value, sizeOf(Each.Variable->getType())));
}

void Interpreter::executeIf(const IfStmt &S) {
  execute(S.getInit());
  execute(S.getConditionVariableDeclStmt());
  test(S.getCond());
  const Stmt *Taken = Choices.choose({S.getThen(), S.getElse()});
  if (S.getCond())
    arrange(source::equalitiesWhen(*S.getCond(), Taken == S.getThen(), Ctx));
  execute(Taken);
}

void Interpreter::executeSwitch(const SwitchStmt &S) {
  execute(S.getInit());
  execute(S.getConditionVariableDeclStmt());
  test(S.getCond());
  const auto *Body = dyn_cast<CompoundStmt>(S.getBody());
  if (!Body)
    return execute(S.getBody());
  SmallVector<const Stmt *> Cases{nullptr};
  copy_if(Body->body(), std::back_inserter(Cases), IsaPred<SwitchCase>);
  const Stmt *Taken = Choices.choose(Cases);
  if (Taken)
    arrange(source::equalitiesAt(*cast<SwitchCase>(Taken), *S.getCond(), Ctx));
  executeList(ArrayRef(Body->body_begin(), Body->size())
                  .drop_until([&](const Stmt *Each) { return Each == Taken; }));
  if (Leaving == Jump::Break)
    Leaving = Jump::None;
}

bool Interpreter::executeControl(const Stmt &S) {
  if (const auto *If = dyn_cast<IfStmt>(&S)) {
    executeIf(*If);
  } else if (const auto *For = dyn_cast<ForStmt>(&S)) {
    execute(For->getInit());
    execute(For->getConditionVariableDeclStmt());
    // A fix may rest on a fixed count, or take such a loop away.
    if (const std::optional<unsigned> Passes = source::passesOf(S, Ctx))
      for (unsigned Pass = 0; Pass < *Passes; ++Pass) {
        execute(For->getBody());
        execute(For->getInc());
      }
    else
      executeLoop(For->getCond(), For->getBody(), For->getInc(), 0);
  } else if (const auto *While = dyn_cast<WhileStmt>(&S)) {
    execute(While->getConditionVariableDeclStmt());
    executeLoop(While->getCond(), While->getBody(), nullptr, 0);
  } else if (const auto *Do = dyn_cast<DoStmt>(&S)) {
    executeLoop(Do->getCond(), Do->getBody(), nullptr, 1);
  } else if (const auto *Range = dyn_cast<CXXForRangeStmt>(&S)) {
    execute(Range->getInit());
    execute(Range->getRangeStmt());
    execute(Range->getBeginStmt());
    execute(Range->getEndStmt());
    executeLoop(Range->getCond(), {Range->getLoopVarStmt(), Range->getBody()},
                Range->getInc(), 0);
  } else if (const auto *Switch = dyn_cast<SwitchStmt>(&S)) {
    executeSwitch(*Switch);
  } else if (const auto *Try = dyn_cast<CXXTryStmt>(&S)) {
    SmallVector<const Stmt *> Arms{Try->getTryBlock()};
    for (unsigned I = 0; I < Try->getNumHandlers(); ++I)
      Arms.push_back(Try->getHandler(I)->getHandlerBlock());
    execute(Choices.choose(Arms));
  } else if (const auto *Parallel = dyn_cast<OMPExecutableDirective>(&S)) {
    execute(Parallel->hasAssociatedStmt() ? Parallel->getRawStmt() : nullptr);
  } else {
    return false;
  }
  return true;
}

void Interpreter::execute(const Stmt *S) {
  if (!S || Leaving != Jump::None || isa<NullStmt>(S))
    return;
  if (const auto *E = dyn_cast<Expr>(S)) {
    evaluate(*E);
  } else if (const auto *List = dyn_cast<CompoundStmt>(S)) {
    executeList({List->body_begin(), List->size()});
  } else if (const auto *Declarations = dyn_cast<DeclStmt>(S)) {
    for (const Decl *Each : Declarations->decls())
      if (const auto *Var = dyn_cast<VarDecl>(Each))
        declare(*Var);
  } else if (const auto *Return = dyn_cast<ReturnStmt>(S)) {
    const Bytes Value =
        Return->getRetValue() ? evaluate(*Return->getRetValue()) : Bytes();
    Frames.back().Result = Value;
    Leaving = Jump::Return;
  } else if (isa<BreakStmt, ContinueStmt, GotoStmt, IndirectGotoStmt>(S)) {
    // A goto ends the run. Its label is reached from above.
    Leaving = isa<BreakStmt>(S)      ? Jump::Break
              : isa<ContinueStmt>(S) ? Jump::Continue
                                     : Jump::Return;
  } else if (const auto *Case = dyn_cast<SwitchCase>(S)) {
    execute(Case->getSubStmt());
  } else if (isa<LabelStmt, AttributedStmt>(S)) {
    execute(*S->child_begin());
  } else if (!executeControl(*S)) {
    unknown(*S);
  }
}

} // namespace simdtidy::trace
