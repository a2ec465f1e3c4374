// A function as a graph, with all that an edit needs to know of its source.
#ifndef SIMD_TIDY_LIFT_LIFT_H
#define SIMD_TIDY_LIFT_LIFT_H

#include "Lift/State/Store.h"
#include "Lift/Syntax/Effects.h"
#include "Source/Assumptions.h"
#include "clang/AST/Type.h"

namespace clang {
class CompoundStmt;
class Expr;
class FunctionDecl;
class NamedDecl;
class Stmt;
class VarDecl;
} // namespace clang

namespace simdtidy::source {

/// What is lifted: a function, or the body of a macro that it uses, for any
/// arguments.
struct Unit {
  const clang::FunctionDecl *Function = nullptr;
  llvm::SmallVector<const clang::Stmt *, 1> Body;
  /// The file that holds the text, and the text's extent.
  clang::FileID File;
  TextRange Text;
  std::optional<Expansion> Macro;

  /// Where Sources::textIn finds the unit's text.
  clang::FileID space() const { return Macro ? Macro->Body : File; }
  /// Whether the function's parameters and body are both the unit's own.
  bool isWholeFunction() const;
  /// Where the macros of the text at the offset are looked up.
  clang::SourceLocation locationOf(unsigned Offset, const Sources &Src) const;
};

/// An expression of the unit's text whose value is a node.
struct Occurrence {
  NodeId Node = NoNode;
  const clang::Expr *Written = nullptr;
  TextRange Text;
  Span During;
  /// The end of the full expression, whose operands may run in any order.
  Time FullEnd = 0;
  uint32_t Statement = None;
  uint32_t Scope = 0;
  uint32_t Block = 0;
  /// It calls or computes something, so it must not be repeated.
  bool Computes = false;
  /// An operator can be applied to it without parentheses.
  bool Primary = false;
  /// A reference is bound to it, so an lvalue cannot take its place.
  bool Bound = false;
  /// Its type is open, so only a conversion makes it the vector.
  bool IsOpen = false;
  /// If set, it is no expression, but a whole statement that leaves the node in
  /// this place: the call of a helper, or an unrolled loop.
  DefId Assigns = None;
  /// If that loop stores the node: the occurrence of the store's address.
  uint32_t StoredAt = None;
  /// For a load or a store's address in an unrolled loop: its text with this
  /// pass's numbers in place of the counters. For an element of a gather: its
  /// address.
  std::string InPass;
  llvm::SmallVector<const clang::ValueDecl *, 0> Counters;
};

struct Scope {
  Span During;
  /// Null unless it has braces in the unit's text, and is not a switch's.
  const clang::CompoundStmt *Braces = nullptr;
  uint32_t Parent = None;
  /// The statements directly in it.
  std::vector<uint32_t> Statements;
  /// Threads run it. Its clauses may say which variables it shares, so nothing
  /// moves into it or out of it.
  bool IsParallel = false;
};

struct Statement {
  const clang::Stmt *Written = nullptr;
  /// With its semicolon; empty if it is not all in the unit's own text.
  TextRange Text;
  Span During;
  uint32_t Scope = 0;
  uint32_t Block = 0;
  /// The innermost loop statement around it.
  uint32_t Loop = None;
  /// It is one of a list, so others can be put beside it.
  bool InList = false;
  /// The clauses that it consists of.
  llvm::SmallVector<uint32_t, 1> Clauses;
  /// An OpenMP directive governs it.
  bool IsParallel = false;
};

/// A declarator, or an expression evaluated for its effects, that could be
/// deleted alone.
struct Clause {
  const clang::VarDecl *Declares = nullptr;
  const clang::Expr *Evaluates = nullptr;
  TextRange Text;
  Span During;
  uint32_t Statement = 0;
};

/// A write, or a call that may do anything.
struct Effect {
  Time When = 0;
  /// When the expression of the unit that has the effect began.
  Time Began = 0;
  /// When the object that it writes was made; zero for any other.
  Time Born = 0;
  DefId Defines = None;
};

struct Read {
  Time When = 0;
  DefId Of = None;
  Time Born = 0;
};

struct Mention {
  Time When = 0;
  uint32_t Variable = 0;
  /// Where the unit's file spells it, if it does.
  unsigned Offset = None;
  /// It only says what an assignment writes.
  bool IsTarget = false;
  /// It is the argument of a macro that other builds define otherwise.
  bool MayVanish = false;
};

/// One that the unit declares.
struct Variable {
  const clang::VarDecl *Decl = nullptr;
  Span Visible;
  ObjectId Object = 0;
  uint32_t Clause = None;
  std::vector<uint32_t> Mentions;
  /// It is also named where the walk does not go.
  bool NamedElsewhere = false;
  /// Code that this build leaves out names it.
  bool KeptForOtherBuilds = false;
};

/// A type, an enumerator or another name that the unit declares.
struct OtherName {
  /// A using directive may bring any name.
  const clang::NamedDecl *Decl = nullptr;
  Time Declared = 0;
  uint32_t Scope = 0;
};

struct Loop {
  uint32_t Statement = 0;
  /// Its variables still hold what they enter with.
  Time Entered = 0;
  /// From the first thing that repeats to the jump back.
  Span Repeats;
  uint32_t BodyBlock = 0;
  /// Control can leave or enter its body other than at the ends.
  bool HasJumps = false;
};

/// Where a node comes from.
struct Provenance {
  Time Made = 0;
  /// The intrinsic's name or the operator, and its place in the unit.
  clang::SourceLocation Spelled, Used;
  /// The helpers that it lies in, the outermost first, with its place in each.
  llvm::SmallVector<
      std::pair<const clang::FunctionDecl *, clang::SourceLocation>, 0>
      Helpers;
  /// When the call of the outermost helper began; zero outside helpers.
  Time HelperCall = 0;
  /// That helper was given a constant, so it cannot be judged alone.
  bool GivenConstant = false;
  bool InWrapper = false;
  uint32_t Pass = 0;
  /// The occurrence that assigns it, which is not among the others.
  uint32_t Output = None;
  /// Likewise, that of a load or of a store's address in an unrolled loop.
  uint32_t InPass = None;
  /// For such a store: the definition that it makes.
  DefId Stored = None;
  /// Code that the graph does not hold is given it.
  bool IsConsumed = false;
  llvm::SmallVector<uint32_t, 2> Occurrences;
  llvm::SmallVector<DefId, 1> Definitions;
};

struct CalledIntrinsic {
  const Intrinsic *Row = nullptr;
  clang::SourceLocation Loc;
  bool ThroughSimde = false;
  bool Prefixed = false;
};

/// What a walk looks through, beyond the plain view.
struct ViewOptions {
  enum Loops : uint8_t {
    Rolled,
    /// A loop with a fixed count is unrolled. It counts as one clause, like a
    /// call of a helper.
    Unrolled,
    /// Any loop that Clang would unroll is. The graph is fit only to be priced.
    AsClangUnrolls,
  };
  Loops Has = Rolled;
  /// Helpers are looked into through this build's branches.
  bool OpensWrappers = false;
};

/// Every list of events is in order of time.
struct Lifted {
  explicit Lifted(Unit Source) : Source(std::move(Source)) {}
  Lifted(const Lifted &) = delete;

  Unit Source;
  Graph Flow;
  Time Clock = 1;
  Store Places{Clock};

  std::vector<Provenance> Nodes;
  std::vector<Occurrence> Occurrences;
  std::vector<Scope> Scopes;
  std::vector<Statement> Statements;
  std::vector<Clause> Clauses;
  std::vector<Loop> Loops;
  std::vector<Variable> Variables;
  std::vector<OtherName> OtherNames;
  std::vector<Effect> Effects;
  /// When the rounding mode or flush-to-zero may change, and when something
  /// runs that depends on them.
  std::vector<Time> ModeChanges, Roundings;
  std::vector<Read> Reads;
  std::vector<Mention> Mentions;
  /// The functions and variables from outside that it names.
  std::vector<std::pair<Time, const clang::NamedDecl *>> Outsiders;
  /// Its own calls; those inside helpers are not among them.
  std::vector<CalledIntrinsic> Calls;
  bool HasLabels = false;
  /// It casts some pointer straight to a type with a stricter alignment.
  bool CastsRaiseAlignment = false;
  /// It uses something that the includer of its header defines.
  bool RestsOnIncluder = false;
  /// Some macro, constant or intrinsic of it may be another in another build.
  bool HasDoubts = false;

  /// With wrappers open: the macros that chose their branches.
  MacroTests Assumes;
};

struct LiftResult {
  /// Null if the unit's control flow or its #ifs cannot be followed.
  std::unique_ptr<Lifted> Unit;
  llvm::StringRef WhyNot;
};

LiftResult lift(const Unit &Source, Sources &Src, FloatModes &Modes,
                ViewOptions View = {});

} // namespace simdtidy::source

#endif
