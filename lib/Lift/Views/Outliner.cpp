#include "Lift/Views/Outliner.h"
#include "Graph/Roles.h"
#include "clang/AST/Expr.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Lexer.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/Sequence.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::source {
namespace {

/// A variable, an element or a member.
bool isPlace(const Expr &E) {
  const Expr *Bare = E.IgnoreParenImpCasts();
  const auto *Unary = dyn_cast<UnaryOperator>(Bare);
  return isa<DeclRefExpr, ArraySubscriptExpr, MemberExpr>(Bare) ||
         (Unary && Unary->getOpcode() == UO_Deref &&
          isa<DeclRefExpr>(Unary->getSubExpr()->IgnoreParenImpCasts()));
}

class Outliner {
public:
  explicit Outliner(const Timeline &Line)
      : Line(Line), Unit(Line.unit()), Flow(Unit.Flow), File(Line.file()),
        Src(Line.sources()),
        Out{Flow, File, Unit.Source.Function->getNameAsString(),
            Unit.Source.Text} {
    const TextRange Head = textOf(Unit.Source.Function->getBeginLoc());
    Out.Start =
        Head.empty() ? Out.Text.Begin : std::min(Head.Begin, Out.Text.Begin);
    Out.Holders.resize(Flow.size());
    Out.Spellings.resize(Flow.size());
  }

  Outline run() && {
    for (const auto &[Text, During] : statements())
      addStatement(Text, During);
    for (const Occurrence &O : Unit.Occurrences) {
      addSite(O);
      noteConversion(O);
    }
    // What only a helper reads has no expression here.
    for (const auto [Id, Def] : enumerate(Unit.Places.definitions()))
      if (const NodeId Held = Def.Holds.Node;
          Def.Found && Held != NoNode && Out.Holders[Held].empty())
        Out.Holders[Held] = nameOf(Id, Def.When);
    return std::move(Out);
  }

private:
  /// With the whole use of any macro at its ends.
  TextRange textOf(SourceRange Range) const {
    const SourceManager &SM = Src.manager();
    const CharSourceRange Whole = SM.getExpansionRange(Range);
    const auto [FirstFile, Begin] = SM.getDecomposedLoc(Whole.getBegin());
    const auto [LastFile, Last] = SM.getDecomposedLoc(Whole.getEnd());
    const RawToken *End = File.tokenFrom(Last);
    return FirstFile == Unit.Source.File && LastFile == FirstFile && End &&
                   Begin <= Last
               ? TextRange{Begin, End->Range.End}
               : TextRange();
  }

  /// The tokens, with a blank only where the source has a gap.
  std::string spell(TextRange Text) const {
    std::string Code;
    for (const RawToken &Tok : File.tokensIn(Text)) {
      if (!Code.empty() && (&Tok)[-1].Range.End != Tok.Range.Begin)
        Code += ' ';
      Code += File.lexeme(Tok);
    }
    return Code;
  }

  /// The statements of one macro are taken together.
  std::vector<std::pair<TextRange, Span>> statements() const {
    std::vector<std::pair<TextRange, Span>> All;
    const SourceManager &SM = Src.manager();
    for (const Statement &S : Unit.Statements) {
      const SourceRange Range = S.Written->getSourceRange();
      TextRange Text = textOf(Range);
      if (Text.empty() || !(isa<Expr, DeclStmt, ReturnStmt>(S.Written) ||
                            SM.getExpansionLoc(Range.getBegin()) ==
                                SM.getExpansionLoc(Range.getEnd())))
        continue;
      if (const RawToken *Next = File.tokenFrom(Text.End);
          Next && Next->Kind == tok::semi &&
          File.tokenBefore(Text.End)->Kind != tok::semi)
        Text.End = Next->Range.End;
      if (All.empty() || All.back().first.End <= Text.Begin)
        All.emplace_back(Text, S.During);
      else if (All.back().first.contains(Text))
        All.back().second.End = std::max(All.back().second.End, S.During.End);
    }
    return All;
  }

  std::string nameOf(DefId Id, Time When) const {
    const Symbol At = Unit.Places[Id].Where.At;
    if (const uint32_t Var = At.Base ? Line.variableOf(At.Base) : None;
        Var != None) {
      const Variable &Own = Unit.Variables[Var];
      if (!Own.Visible.contains(When))
        return "";
      if (!Own.Decl->getType()->isArrayType() &&
          !Own.Decl->getType()->isRecordType())
        return Own.Decl->getNameAsString();
    }
    return Line.nameOfPlace(Id, When).value_or(PlaceName()).Text;
  }

  /// The name that is declared or assigned by the clause that runs at the time.
  TextRange targetAt(Time When) const {
    const uint32_t Id = Line.clauseAt(When);
    if (Id == None)
      return {};
    const Clause &Own = Unit.Clauses[Id];
    if (Own.Declares && Own.Declares->getType()->isVectorType())
      return Src.textIn(Unit.Source.space(), Own.Declares->getLocation());
    const auto *Assignment = dyn_cast_or_null<BinaryOperator>(
        Own.Evaluates ? Own.Evaluates->IgnoreImplicit()->IgnoreParens()
                      : nullptr);
    return Assignment && Assignment->isAssignmentOp() &&
                   isPlace(*Assignment->getLHS())
               ? Src.textIn(Unit.Source.space(),
                            Assignment->getLHS()->getSourceRange())
               : TextRange();
  }

  void addAssigned(OutlineStatement &Into, Span During) {
    const ArrayRef<Definition> All = Unit.Places.definitions();
    const auto From = [&](Time T) {
      return static_cast<DefId>(
          partition_point(All,
                          [&](const Definition &Def) { return Def.When < T; }) -
          All.begin());
    };
    MapVector<Symbol, DefId, std::map<Symbol, unsigned>> Last;
    std::map<uint32_t, DefId> LastOfClause;
    for (const DefId Id : seq(From(During.Begin), From(During.End)))
      if (!All[Id].Found && All[Id].Where.Ty.isVector() &&
          All[Id].Holds.Node != NoNode)
        Last[All[Id].Where.At] = LastOfClause[Line.clauseAt(All[Id].When)] = Id;
    for (const DefId Id : make_second_range(Last)) {
      const Definition &Def = All[Id];
      const TextRange Target = LastOfClause[Line.clauseAt(Def.When)] == Id
                                   ? targetAt(Def.When)
                                   : TextRange();
      const std::string Name =
          Target.empty() ? nameOf(Id, During.End) : spell(Target);
      // That is a helper's own variable, or a macro's.
      if (Name.empty() && Def.Where.At.Base)
        continue;
      Into.Results.push_back({Def.Holds.Node, Name});
      if (Out.Holders[Def.Holds.Node].empty())
        Out.Holders[Def.Holds.Node] = Name;
      if (!Target.empty())
        Out.Sites.emplace_back(Target, Def.Holds.Node);
    }
  }

  void addStatement(TextRange Text, Span During) {
    const auto NodeFrom = [&](Time T) {
      return static_cast<NodeId>(partition_point(Unit.Nodes,
                                                 [&](const Provenance &From) {
                                                   return From.Made < T;
                                                 }) -
                                 Unit.Nodes.begin());
    };
    OutlineStatement S{.Text = Text,
                       .First = NodeFrom(During.Begin),
                       .End = NodeFrom(During.End)};
    NodeId Returned = NoNode;
    for (; NextOccurrence < Unit.Occurrences.size() &&
           Unit.Occurrences[NextOccurrence].During.End <= During.End;
         ++NextOccurrence) {
      const Occurrence &O = Unit.Occurrences[NextOccurrence];
      if (!During.contains(O.During) || O.Assigns != None ||
          !Flow[O.Node].Ty.isVector())
        continue;
      if (isPlace(*O.Written))
        S.Operands.push_back({O.Node, spell(O.Text)});
      if (O.Statement != None &&
          isa<ReturnStmt>(Unit.Statements[O.Statement].Written) &&
          File.tokenBefore(O.Text.Begin)->Range.Begin == Text.Begin &&
          File.tokensIn({O.Text.End, Text.End}).size() == 1)
        Returned = O.Node;
    }
    // An operand has its name before the statement gives it another.
    for (const auto &[Id, Name] : S.Operands)
      if (Out.Holders[Id].empty())
        Out.Holders[Id] = Name;
    addAssigned(S, During);
    for (const Node &N : Flow.nodes().slice(S.First, S.End - S.First)) {
      S.MovesLanes |=
          roleOf(Flow, N) == Role::Shuffle ||
          (N.isCall() &&
           is_contained({Family::Pack, Family::Horizontal}, N.Row->Meaning));
      if (N.isStore() && Flow[N.Operands.back()].Ty.isVector())
        S.Results.push_back({N.Operands.back()});
    }
    if (Returned != NoNode)
      S.Results.push_back({Returned});
    Out.Statements.push_back(std::move(S));
  }

  /// A library's class is opaque, but it gives the same vector each time.
  void noteConversion(const Occurrence &O) {
    const auto *Object = dyn_cast<DeclRefExpr>(O.Written);
    if (!Object || !Object->getType()->isRecordType() ||
        Flow[O.Node].Kind != NodeKind::Input)
      return;
    const auto [Slot, IsNew] = Converted.try_emplace(Object->getDecl(), &O);
    const Occurrence &Last = *std::exchange(Slot->second, &O);
    if (IsNew || Last.Node == O.Node || Flow[Last.Node].Ty != Flow[O.Node].Ty)
      return;
    // Any other mention may write it, even a later one if there is a loop.
    const TextRange Between{Last.Text.End,
                            Flow[O.Node].LoopDepth > Flow[Last.Node].LoopDepth
                                ? Out.Text.End
                                : O.Text.Begin};
    if (Object->getType().isConstQualified() ||
        none_of(File.mentionsOf(File.text(O.Text)), [&](unsigned At) {
          return At != O.Text.Begin && Between.contains(At);
        }))
      Out.Repeats[O.Node] = Last.Node;
  }

  void addSite(const Occurrence &O) {
    const Node &N = Flow[O.Node];
    if (O.Assigns != None)
      return;
    if (!N.isCall() && Out.Spellings[O.Node].empty()) {
      const TextRange Bare = Src.textIn(
          Unit.Source.space(), O.Written->IgnoreParenCasts()->getSourceRange());
      const StringRef Inner = File.text(Bare.empty() ? O.Text : Bare);
      Out.Spellings[O.Node] =
          Inner.contains('\n') ? spell(O.Text) : Inner.str();
    }
    const ArrayRef<RawToken> Tokens = File.tokensIn(O.Text);
    if (!N.Ty.isVector())
      return;
    if (isPlace(*O.Written))
      Out.Sites.emplace_back(O.Text, O.Node);
    else if (Tokens.size() > 2 && Tokens[0].Kind == tok::raw_identifier &&
             Tokens[1].Kind == tok::l_paren &&
             !isa<BinaryOperator, ConditionalOperator>(O.Written))
      Out.Sites.emplace_back(Tokens[0].Range, O.Node);
  }

  const Timeline &Line;
  const Lifted &Unit;
  const Graph &Flow;
  const FileText &File;
  Sources &Src;
  Outline Out;
  size_t NextOccurrence = 0;
  DenseMap<const Decl *, const Occurrence *> Converted;
};

} // namespace

Outline outlineOf(const Timeline &Line) { return Outliner(Line).run(); }

} // namespace simdtidy::source
