#include "Lift/State/SourceMap.h"
#include "Lift/Views/Timeline.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/SetOperations.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::source {

static bool isPrimary(const Expr &E) {
  const Expr *Written = E.IgnoreUnlessSpelledInSource();
  if (isa<ParenExpr>(E.IgnoreImplicit()))
    return true;
  if (const auto *Operator = dyn_cast<CXXOperatorCallExpr>(Written))
    return is_contained({OO_Subscript, OO_Call}, Operator->getOperator());
  return isa<DeclRefExpr, MemberExpr, CallExpr, ArraySubscriptExpr,
             IntegerLiteral, CXXNamedCastExpr, CXXFunctionalCastExpr,
             ShuffleVectorExpr>(Written);
}

void SourceMap::addOccurrence(NodeId Id, const Expr &E, Time Begin) {
  if (!recordsText() || Id == NoNode || Here.Obscured)
    return;
  TextRange Where = Src.textIn(Source.space(), E.getSourceRange());
  const VaryingUse *Use = Text.VaryingExpressions.lookup(E.IgnoreImplicit());
  if (Use)
    Where = Use->Is && Use->IsDelimited ? Use->Text : TextRange();
  else if (const VaryingUse *Around = Text.varyingAt(Where.Begin);
           Around && Around->Text.contains(Where))
    return;
  if (Where.empty() || !Source.Text.contains(Where))
    return;
  // A braced list can be replaced by an expression only after an equals sign.
  if (isa<InitListExpr>(E.IgnoreImplicit()) &&
      File.tokenBefore(Where.Begin)->Kind != tok::equal)
    return;
  const Span During{Begin, tick() + 1};
  SmallVectorImpl<uint32_t> &Known = Out.Nodes[Id].Occurrences;
  if (!Known.empty()) {
    // What the compiler adds around an expression has the same text.
    Occurrence &Last = Out.Occurrences[Known.back()];
    if (Last.Text == Where && During.contains(Last.During)) {
      Last.During = During;
      Last.Primary |= !Use && isPrimary(E);
      Last.Written = E.IgnoreUnlessSpelledInSource();
      return;
    }
  }
  Known.push_back(Out.Occurrences.size());
  Out.Occurrences.push_back({Id, E.IgnoreUnlessSpelledInSource(), Where, During,
                             During.End, Here.Statement, Here.Scope,
                             Control.Block, Here.LastComputed >= Begin,
                             !Use && isPrimary(E), false, isOpen(E)});
}

void SourceMap::addOutputs(uint32_t ClauseId) {
  const Clause &Whole = Out.Clauses[ClauseId];
  const auto Add = [&](NodeId Id, DefId Assigns, uint32_t StoredAt) {
    if (Id == NoNode || !Flow[Id].isCall() || !Flow[Id].Ty.isVector() ||
        Out.Nodes[Id].Made < Whole.During.Begin)
      return;
    Out.Nodes[Id].Output = Out.Occurrences.size();
    Out.Occurrences.push_back({.Node = Id,
                               .Written = Whole.Evaluates,
                               .Text = Whole.Text,
                               .During = Whole.During,
                               .FullEnd = Whole.During.Begin,
                               .Statement = Here.Statement,
                               .Scope = Here.Scope,
                               .Block = Control.Block,
                               .Assigns = Assigns,
                               .StoredAt = StoredAt});
  };
  for (const NodeId Id : reverse(seq(Flow.size()))) {
    const Provenance &From = Out.Nodes[Id];
    if (From.Made < Whole.During.Begin)
      break;
    if (From.Stored != None && Flow[Id].Operands.size() == 2)
      Add(Flow[Id].Operands.back(), From.Stored, From.InPass);
  }
  for (const Effect &E : during(Out.Effects, Whole.During))
    if (E.Defines != None && E.Born < Whole.During.Begin)
      if (const Definition &Def = Places[E.Defines];
          Places.heldAt(Def.Region, Def.Where, Out.Clock) == E.Defines)
        Add(Def.Holds.Node, E.Defines, None);
}

void SourceMap::addEffect(Time Born, DefId Defines) {
  Out.Effects.push_back({tick(), Here.Began, Born, Defines});
}

void SourceMap::mention(const DeclRefExpr &Ref) {
  if (!inUnit())
    return;
  const auto Known = VariableOf.find(dyn_cast<VarDecl>(Ref.getDecl()));
  if (Known == VariableOf.end()) {
    Out.Outsiders.emplace_back(tick(), Ref.getDecl());
    return;
  }
  Walked.insert(Src.manager().getSpellingLoc(Ref.getLocation()));
  Out.Variables[Known->second].Mentions.push_back(Out.Mentions.size());
  const auto [In, Offset] =
      Src.manager().getDecomposedSpellingLoc(Ref.getLocation());
  Out.Mentions.push_back(
      {tick(), Known->second, In == Source.File ? Offset : None, false,
       Here.Obscured || Text.varyingAt(offsetOf(Ref.getLocation(), false))});
}

void SourceMap::finish() {
  DenseSet<ObjectId> ReadElsewhere;
  for (Variable &Var : Out.Variables) {
    if (const auto Refs = Text.References.find(Var.Decl);
        Refs != Text.References.end() && !set_is_subset(Refs->second, Walked))
      Var.NamedElsewhere = true;
    if (Var.NamedElsewhere && Var.Object)
      ReadElsewhere.insert(Var.Object);
  }
  Places.finish(ReadElsewhere);
  for (const auto [Id, Def] : enumerate(Places.definitions())) {
    const NodeId Held = Def.Holds.Node;
    if (Held == NoNode)
      continue;
    Out.Nodes[Held].Definitions.push_back(Id);
    if (Def.Exposed && Flow[Held].isCall())
      Flow.addResult({Held, allBytes(Flow[Held].Ty.Size),
                      Def.Region != Memory || Def.Where.At.Base != 0});
  }

  // A macro that repeats a statement gives it two meanings.
  std::map<TextRange, unsigned> Copies;
  for (const Statement &S : Out.Statements)
    ++Copies[S.Text];
  for (Statement &S : Out.Statements)
    if (Copies[S.Text] > 1)
      S.Text = {};
}

void SourceMap::openScope(const CompoundStmt *Braces) {
  if (!recordsText())
    return;
  Out.Scopes.push_back({{tick(), None}, Braces, Here.Scope});
  Here.Scope = Out.Scopes.size() - 1;
  ScopeStarts.push_back(Visible.size());
}

void SourceMap::closeScope(function_ref<void(const Variable &)> Destroy) {
  for (; Visible.size() > ScopeStarts.back(); Visible.pop_back()) {
    Variable &Var = Out.Variables[Visible.back()];
    Destroy(Var);
    Var.Visible.End = tick();
  }
  ScopeStarts.pop_back();
  Out.Scopes[Here.Scope].During.End = tick();
  Here.Scope = Out.Scopes[Here.Scope].Parent;
}

TextRange SourceMap::statementText(const Stmt &S, bool InList) {
  TextRange Range = Src.textIn(Source.space(), S.getSourceRange());
  if (Range.empty() || !Source.Text.contains(Range))
    return {};
  const Stmt *Last = &S;
  while (const auto *Loop = dyn_cast<ForStmt>(Last))
    Last = Loop->getBody();
  if (isa<Expr, ReturnStmt, DoStmt>(S) ||
      (isa<Expr>(Last) && Facts.View.Has == ViewOptions::Unrolled)) {
    const RawToken *Next = File.tokenFrom(Range.End);
    if (!Next || Next->Kind != tok::semi || !Source.Text.contains(Next->Range))
      return {};
    Range.End = Next->Range.End;
  }
  // An attribute, or a macro that is empty here, may belong to the statement.
  const RawToken *Before = File.tokenBefore(Range.Begin);
  if (!InList || !Before || Range.Begin == Source.Text.Begin ||
      (Before->InDirective && !Source.Macro))
    return Range;
  return is_contained({tok::semi, tok::l_brace, tok::r_brace, tok::colon},
                      Before->Kind)
             ? Range
             : TextRange();
}

uint32_t SourceMap::beginClause(TextRange Text) {
  Here.Began = tick();
  Out.Statements[Here.Statement].Clauses.push_back(Out.Clauses.size());
  Out.Clauses.push_back(
      {nullptr, nullptr, Text, {Here.Began, None}, Here.Statement});
  return Out.Clauses.size() - 1;
}

void SourceMap::endFullExpression(size_t FirstOccurrence) {
  for (Occurrence &O : drop_begin(Out.Occurrences, FirstOccurrence))
    O.FullEnd = Out.Clock;
}

TextRange SourceMap::declaratorText(const VarDecl &Var, bool First) {
  TextRange Range =
      Src.textIn(Source.space(), {Var.getLocation(), Var.getEndLoc()});
  if (Range.empty())
    return {};
  const RawToken *Before = File.tokenBefore(Range.Begin);
  const RawToken *After = File.tokenFrom(Range.End);
  if (!Before || !After || !is_contained({tok::comma, tok::semi}, After->Kind))
    return {};
  const bool Plain = First ? !Var.getType()->isPointerType() &&
                                 !Var.getType()->isReferenceType() &&
                                 Before->Kind != tok::l_paren
                           : Before->Kind == tok::comma;
  return Plain ? Range : TextRange();
}

uint32_t SourceMap::addVariable(const VarDecl &Var) {
  const uint32_t Id = Out.Variables.size();
  Out.Variables.push_back({&Var, {tick(), None}});
  VariableOf[&Var] = Id;
  // A macro that is told what to declare may declare anything.
  failIf(Source.Macro && hidesSteps(Var.getLocation()),
         "it declares a name that it is given");
  Visible.push_back(Id);
  if (Var.getIdentifier())
    VariablesNamed[Var.getName()].push_back(Id);
  return Id;
}

/// Marks the expressions whose value category is that of E, which matters here.
void SourceMap::markBound(const Expr &E) {
  const Expr *Bare = E.IgnoreUnlessSpelledInSource();
  for (Occurrence &O : reverse(Out.Occurrences)) {
    if (O.Statement != Here.Statement)
      break;
    O.Bound |= O.Written == Bare;
  }
  if (const auto *Choice = dyn_cast<ConditionalOperator>(Bare)) {
    markBound(*Choice->getTrueExpr());
    markBound(*Choice->getFalseExpr());
  } else if (const auto *Comma = dyn_cast<BinaryOperator>(Bare);
             Comma && Comma->isCommaOp()) {
    markBound(*Comma->getRHS());
  }
}

} // namespace simdtidy::source
