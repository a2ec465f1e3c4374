#include "Lift/Views/Tallies.h"
#include "Lift/Syntax/Intrinsics.h"
#include "Source/CountedLoop.h"
#include "Source/Variation.h"
#include "llvm/ADT/MapVector.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::source {

namespace {

/// One statement that combines a value into a variable.
struct Update {
  const VarDecl *Variable = nullptr;
  LaneOp Op = LaneOp::None;
  /// A choice spells its addend twice.
  SmallVector<const Expr *, 2> Addends;
  unsigned Mentions = 0;
};

const VarDecl *variableIn(const Expr *E) {
  const auto *Name = dyn_cast<DeclRefExpr>(E->IgnoreParenImpCasts());
  return Name ? dyn_cast<VarDecl>(Name->getDecl()) : nullptr;
}

LaneOp foldOf(BinaryOperatorKind Op) {
  switch (Op) {
  case BO_Add:
    return LaneOp::Add;
  case BO_Xor:
    return LaneOp::Xor;
  case BO_Or:
    return LaneOp::Or;
  case BO_And:
    return LaneOp::And;
  default:
    return LaneOp::None;
  }
}

/// For "Variable = New" where the test comes out as Holds.
Update choiceOf(const VarDecl *Variable, const Expr &Test, const Expr *New,
                bool Holds, unsigned Mentions) {
  const auto *Compare = dyn_cast<BinaryOperator>(Test.IgnoreParenImpCasts());
  if (!Variable || !Compare || !Compare->isRelationalOp() ||
      !ASTContext::hasSameUnqualifiedType(Compare->getLHS()->getType(),
                                          Variable->getType()))
    return {};
  const bool IsLeft = variableIn(Compare->getLHS()) == Variable;
  if (!IsLeft && variableIn(Compare->getRHS()) != Variable)
    return {};
  const bool TakesGreater =
      (is_contained({BO_LT, BO_LE}, Compare->getOpcode()) == IsLeft) == Holds;
  const bool IsSigned = Variable->getType()->isSignedIntegerType();
  return {Variable,
          TakesGreater ? (IsSigned ? LaneOp::MaxS : LaneOp::MaxU)
                       : (IsSigned ? LaneOp::MinS : LaneOp::MinU),
          {IsLeft ? Compare->getRHS() : Compare->getLHS(), New},
          Mentions};
}

Update updateOf(const Stmt &S, Sources &Src) {
  const auto *If = dyn_cast<IfStmt>(&S);
  const Stmt *Inner = If && !If->getElse() && !If->getInit() && If->getCond()
                          ? If->getThen()
                          : &S;
  if (const auto *Braces = dyn_cast<CompoundStmt>(Inner);
      Braces && If && Braces->size() == 1)
    Inner = Braces->body_front();
  const auto *Assign = dyn_cast<BinaryOperator>(Inner);
  const VarDecl *Variable = Assign && Assign->isAssignmentOp()
                                ? variableIn(Assign->getLHS())
                                : nullptr;
  if (!Variable || (If && Assign->isCompoundAssignmentOp()))
    return {};
  if (If)
    return choiceOf(Variable, *If->getCond(), Assign->getRHS(), true, 2);
  if (Assign->isCompoundAssignmentOp())
    return Variable->getType()->isVectorType()
               ? Update()
               : Update{Variable,
                        foldOf(BinaryOperator::getOpForCompoundAssignment(
                            Assign->getOpcode())),
                        {Assign->getRHS()},
                        1};
  const Expr *Value = Assign->getRHS()->IgnoreParenImpCasts();
  const auto OfTwo = [&](LaneOp Op, const Expr *A, const Expr *B) {
    const bool IsFirst = variableIn(A) == Variable;
    return IsFirst || variableIn(B) == Variable
               ? Update{Variable, Op, {IsFirst ? B : A}, 2}
               : Update();
  };
  if (const auto *Both = dyn_cast<BinaryOperator>(Value);
      Both && !Variable->getType()->isVectorType())
    return OfTwo(foldOf(Both->getOpcode()), Both->getLHS(), Both->getRHS());
  if (const auto *Choice = dyn_cast<ConditionalOperator>(Value)) {
    const Update Arms =
        OfTwo(LaneOp::None, Choice->getTrueExpr(), Choice->getFalseExpr());
    return Arms.Variable
               ? choiceOf(Variable, *Choice->getCond(), Arms.Addends[0],
                          Arms.Addends[0] == Choice->getTrueExpr(), 3)
               : Update();
  }
  const std::optional<IntrinsicCall> Call = recogniseIntrinsic(*Value, Src);
  if (Call && Call->Row && Call->Row->Meaning == Family::Lanewise &&
      Call->Row->Op == LaneOp::Add && Call->Arguments.size() == 2)
    return OfTwo(LaneOp::Add, Call->Arguments[0], Call->Arguments[1]);
  return {};
}

/// What a count of bits is taken of; null if the expression is none.
const Expr *countedIn(const Expr &E, Sources &Src) {
  const Expr *Bare = E.IgnoreParenCasts();
  const auto *Call = dyn_cast<CallExpr>(Bare);
  const FunctionDecl *Callee =
      Call && Call->getNumArgs() == 1 ? Call->getDirectCallee() : nullptr;
  if (!Callee || !Callee->getIdentifier())
    return nullptr;
  for (const Expr *Around = E.IgnoreParens();
       const auto *Cast = dyn_cast<CastExpr>(Around);
       Around = Cast->getSubExpr()->IgnoreParens())
    if (!is_contained({CK_IntegralCast, CK_NoOp}, Cast->getCastKind()))
      return nullptr;
  const StringRef Name = Callee->getName();
  return Name.starts_with("__builtin_popcount") ||
                 (Name.starts_with("_mm_popcnt_u") &&
                  declaresIntrinsics(Src.roleAt(Callee->getLocation())))
             ? Call->getArg(0)
             : nullptr;
}

class TallyFinder {
public:
  explicit TallyFinder(const Timeline &Line)
      : Line(Line), Unit(Line.unit()), Src(Line.sources()) {
    for (const auto [Id, S] : enumerate(Unit.Statements))
      Numbers[S.Written] = Id;
  }

  std::vector<WrittenTally> run() {
    std::vector<WrittenTally> Found;
    std::set<uint32_t> Taken;
    // A loop is listed after those inside it.
    for (const Loop &Each : reverse(Unit.Loops)) {
      MapVector<const VarDecl *, SmallVector<Placed, 1>> ByVariable;
      collect(*Unit.Statements[Each.Statement].Written, 1, ByVariable);
      for (const auto &Updates : make_second_range(ByVariable))
        if (std::optional<WrittenTally> Own = tallyOf(Each, Updates);
            Own && Taken.insert(Own->Updates.front()).second)
          Found.push_back(std::move(*Own));
    }
    return Found;
  }

private:
  struct Placed : Update {
    uint32_t Statement = None;
    unsigned Passes = 0;
  };

  /// The updates that every pass makes, unless it is left.
  void collect(const Stmt &S, unsigned Passes,
               MapVector<const VarDecl *, SmallVector<Placed, 1>> &Into) {
    const auto *Do = dyn_cast<DoStmt>(&S);
    if (isa<CompoundStmt>(S)) {
      for (const Stmt *Child : S.children())
        collect(*Child, Passes, Into);
    } else if (isa<ForStmt, WhileStmt, CXXForRangeStmt>(S) || Do) {
      const Stmt *Body = Do ? Do->getBody() : to_vector(S.children()).back();
      collect(*Body, Passes * passesOf(S, Src.context()).value_or(0), Into);
    } else if (const Update Own = updateOf(S, Src);
               Own.Op != LaneOp::None && Numbers.contains(&S)) {
      Into[Own.Variable].push_back({Own, Numbers.at(&S), Passes});
    }
  }

  /// The last, which is the value after all conversions.
  uint32_t occurrenceOf(const Expr &E, uint32_t StatementId) const {
    const TextRange Text = Src.textIn(Unit.Source.space(), E.getSourceRange());
    const Span During = Unit.Statements[StatementId].During;
    uint32_t Found = None;
    for (const auto [Id, O] : enumerate(Unit.Occurrences))
      if (O.Text == Text && During.contains(O.During) && O.Assigns == None)
        Found = Id;
    return Found;
  }

  bool addUpdate(const Placed &Each, WrittenTally &Into) const {
    const Statement &S = Unit.Statements[Each.Statement];
    const Expr *Counted = Each.Op == LaneOp::Add
                              ? countedIn(*Each.Addends.front(), Src)
                              : nullptr;
    const uint32_t First =
                       occurrenceOf(Counted ? *Counted : *Each.Addends.front(),
                                    Each.Statement),
                   Second = Counted ? First
                                    : occurrenceOf(*Each.Addends.back(),
                                                   Each.Statement);
    if (First == None || Second == None || S.Text.empty() ||
        Each.Op != Into.Is.Op ||
        Src.varies().ofText(S.Written->getSourceRange()) ||
        (!Into.Updates.empty() &&
         (Unit.Statements[Into.Updates.front()].Block != S.Block ||
          Into.Is.CountsBits != (Counted != nullptr))))
      return false;
    const Occurrence &O = Unit.Occurrences[First];
    const Node &Addend = Unit.Flow[O.Node];
    if (Line.hasEffects(O.During) ||
        Line.hasEffects(Unit.Occurrences[Second].During) || !Addend.isCall() ||
        Addend.Value != Unit.Flow[Unit.Occurrences[Second].Node].Value ||
        Addend.Ty.Kind != Into.Is.Ty.Kind ||
        (!Counted && Addend.Ty.Size < Into.Is.Ty.Size))
      return false;
    Into.Is.Addends.push_back(O.Node);
    Into.Is.CountsBits = Counted;
    for (const auto [Id, From] : enumerate(Unit.Nodes))
      if (Unit.Flow[Id].isCall() && S.During.contains(From.Made) &&
          From.Made >= O.During.End) {
        Into.Is.Updates.push_back(Id);
        if (Into.Is.Ty.isVector())
          Into.Is.Lane = Unit.Flow[Id].Row->Element;
      }
    Into.Updates.push_back(Each.Statement);
    Into.LastAddend = First;
    return true;
  }

  std::optional<WrittenTally> tallyOf(const Loop &In,
                                      ArrayRef<Placed> Updates) const {
    const Statement &Around = Unit.Statements[In.Statement];
    const VarDecl &Decl = *Updates.front().Variable;
    const QualType T = Decl.getType();
    const uint32_t Id =
        Decl.getIdentifier()
            ? Line.variableNamed(Decl.getName(), Around.During.Begin)
            : None;
    const std::optional<Type> Ty = graphType(T, Src.context());
    if (Id == None || Unit.Variables[Id].Decl != &Decl || !Ty || Ty->Size < 4 ||
        T.isVolatileQualified() ||
        (Ty->Kind != TypeKind::IntVector &&
         (Ty->Kind != TypeKind::Int || T->isEnumeralType())) ||
        Src.varies().ofType(T, Decl.getLocation()) || !Decl.hasLocalStorage() ||
        Around.IsParallel)
      return std::nullopt;
    const Variable &Var = Unit.Variables[Id];
    WrittenTally Found{{.Op = Updates.front().Op,
                        .Ty = *Ty,
                        .Lane = Ty->Size,
                        .Passes = Updates.front().Passes},
                       Id,
                       In.Statement};
    long Others = count_if(during(Unit.Mentions, Around.During),
                           [&](const Mention &M) { return M.Variable == Id; });
    for (const Placed &Each : Updates) {
      Others -= Each.Mentions;
      if (!addUpdate(Each, Found))
        return std::nullopt;
    }
    // A variable whose address is known elsewhere lies in memory.
    const bool IsPrivate =
        any_of(Unit.Places.definitions(),
               [&](const Definition &Def) { return Def.Region == Var.Object; });
    if (Others || !IsPrivate || !Var.Object || Var.NamedElsewhere ||
        Var.KeptForOtherBuilds)
      return std::nullopt;
    for (uint32_t Outer = Around.Loop; Outer != None;
         Outer = Unit.Statements[Outer].Loop)
      ++Found.Is.Depth;
    if (const DefId First = Unit.Places.heldAt(Var.Object, {{Var.Object}, *Ty},
                                               Around.During.Begin);
        First != None) {
      const source::Value &Start = Unit.Places[First].Holds;
      if (Start.Node == NoNode ? Start.Sym.isConstant()
                               : Unit.Flow[Start.Node].isKnown())
        Found.Is.Start = Start.Node == NoNode
                             ? fromInteger(Start.Sym.Offset, Ty->Size)
                             : Unit.Flow[Start.Node].Value;
    }
    return Found;
  }

  const Timeline &Line;
  const Lifted &Unit;
  Sources &Src;
  DenseMap<const Stmt *, uint32_t> Numbers;
};

} // namespace

std::vector<WrittenTally> findTallies(const Timeline &Line) {
  const Lifted &Unit = Line.unit();
  // A jump or a handler could see the variable before the loop's end.
  if (Unit.Loops.empty() || Unit.Flow.results().empty() || Unit.Source.Macro ||
      Unit.HasLabels || any_of(Unit.Statements, [](const Statement &S) {
        return S.IsParallel || isa<CXXTryStmt>(S.Written);
      }))
    return {};
  return TallyFinder(Line).run();
}

void traceVectorVariables(const Timeline &Line, Constraints &Allowed) {
  const Lifted &Unit = Line.unit();
  // For each variable, its reads less those that the definitions of its whole
  // value list.
  std::map<RegionId, long> Unseen;
  for (const Variable &Var : Unit.Variables)
    if (Var.Object && Var.Decl->getType()->isVectorType() &&
        !Var.NamedElsewhere && !Var.KeptForOtherBuilds)
      Unseen[Var.Object] = count_if(
          Var.Mentions, [&](uint32_t M) { return !Unit.Mentions[M].IsTarget; });
  for (const Definition &Def : Unit.Places.definitions())
    if (const auto Own = Unseen.find(Def.Region); Own != Unseen.end())
      Own->second -=
          Def.Where.Ty.isVector() && Def.Where.At == Symbol{Def.Region}
              ? Def.Reads.size()
              : Unit.Clock;

  for (const auto [Each, From] : zip(Allowed.Nodes, Unit.Nodes))
    Each.Escapes = From.IsConsumed;
  for (const Definition &Def : Unit.Places.definitions()) {
    if (Def.Holds.Node == NoNode)
      continue;
    NodeConstraints &Own = Allowed.Nodes[Def.Holds.Node];
    const bool IsTraced =
        Unseen.contains(Def.Region) && Unseen[Def.Region] == 0;
    if (IsTraced && Def.Found)
      Own.FoundIn = Def.Region;
    if (!Def.Exposed)
      continue;
    Own.Escapes |= !IsTraced;
    if (IsTraced)
      Own.KeptIn.push_back(Def.Region);
  }
}

} // namespace simdtidy::source
