// Whether something may differ in another build. The answer is transitive: a
// macro, name, type or value varies if anything that it is defined from does.
#ifndef SIMD_TIDY_SOURCE_VARIATION_H
#define SIMD_TIDY_SOURCE_VARIATION_H

#include "Source/Macros.h"
#include "clang/AST/Type.h"

namespace clang {
class DeclRefExpr;
class DeclaratorDecl;
class Expr;
class NamedDecl;
class Stmt;
class VarDecl;
} // namespace clang

namespace simdtidy::source {

/// Its sign is a flag's to choose.
bool isPlainChar(clang::QualType T);

/// Only the builds that have the place of the use count. Where none is given,
/// it is the thing's own place.
class Variation {
public:
  explicit Variation(Sources &Src)
      : Src(Src), OwnGraph(Src), Graph(*OwnGraph), Assumed(Src, false) {}
  /// This constructor makes a Variation that is allowed to make assumptions.
  Variation(Sources &Src, IncludeGraph &Graph)
      : Src(Src), Graph(Graph), Assumed(Src, true) {}

  Assumptions &assumptions() { return Assumed; }
  IncludeGraph &includes() { return Graph; }
  Macros &macros() { return Texts; }

  /// An identifier that is a macro in some build.
  bool ofMacro(llvm::StringRef Name, clang::SourceLocation Use);
  /// A token that comes from a macro which is itself defined otherwise.
  bool ofToken(clang::SourceLocation Loc);
  bool ofExpansion(const Expansion &E);
  /// Text with an #if, an #include or a macro that varies.
  bool ofText(clang::SourceRange Range);

  /// Whether the name may mean another declaration.
  bool ofMeaning(const clang::NamedDecl &D, clang::SourceLocation Use);
  /// That, or whether its type or its constant value varies.
  bool ofDeclaration(const clang::NamedDecl &D, clang::SourceLocation Use);
  /// A constant expression, which may also vary with a template's arguments.
  bool ofValue(const clang::Stmt &S);
  /// The scopes and template arguments that are written with a name. Those of
  /// an enclosing template do not count.
  bool ofQualifiers(const clang::DeclRefExpr &Name);

  /// Which type it is, or how large. With ByTarget, the types whose size the
  /// target sets count too: long, size_t and pointers.
  bool ofType(clang::QualType T, clang::SourceLocation Use,
              bool ByTarget = false);
  /// The type of the expression, or one that it points to, as it is written.
  bool ofTypeOf(const clang::Expr &E);
  bool ofWrittenType(const clang::DeclaratorDecl &D);

  /// Its qualifiers, its storage class, and the attributes that are more than
  /// decoration.
  bool ofSpecifiers(const clang::NamedDecl &D);
  /// Whether it is const in every build.
  bool isConstant(const clang::VarDecl &Var);
  /// Whether another build may declare something in the lvalue volatile.
  bool mayBeVolatile(const clang::Stmt &Lvalue);
  /// Whether another build may make the variable a reference or static, or give
  /// it a destructor.
  bool ofStorage(const clang::VarDecl &Var);

  /// Whether some class of the project, in any build, may have a conversion
  /// that
  /// does more than read.
  bool ofConversions();

  /// Whether the project may have its own version of the intrinsic there.
  bool isSupplied(llvm::StringRef Intrinsic, clang::SourceLocation Use);
  /// Those for which that may hold somewhere.
  const std::set<std::string> &suppliedIntrinsics();

  /// Counts the answers of "no" that hold only for this includer of a header.
  unsigned restsOnIncluder() const { return IncluderAnswers; }

  /// Macros, constants and intrinsics are taken as this build has them. That
  /// shows what the other builds cost; no fix may come of it.
  bool TakesOnlyThisBuild = false;
  /// Counts the answers that this would change.
  unsigned Doubts = 0;

private:
  class ValueVisitor;
  struct Answer {
    bool Varies = false;
    bool RestsOnIncluder = false;
    MacroTests Assumes;
  };
  enum Question : uint8_t {
    Macro,
    Meaning,
    Definition,
    WrittenType,
    Specifiers,
    Volatile,
    Conversions
  };
  bool remember(Question Is, const void *Subject, Macros::Stretch Where,
                llvm::function_ref<bool()> Find);
  bool hasRival(const clang::NamedDecl &D, clang::SourceLocation Use);
  bool hasRivalOperator(const clang::NamedDecl &D, clang::SourceLocation Use);
  bool hasAliasWith(clang::QualType T, llvm::StringRef Token);
  Lexemes varyingSpecifiersOf(const clang::NamedDecl &D);
  bool mayBeVolatile(const clang::ValueDecl &D);
  bool ofDefinition(const clang::NamedDecl &D);
  bool ofWrittenType(clang::SourceRange Range);

  Sources &Src;
  std::optional<IncludeGraph> OwnGraph;
  IncludeGraph &Graph;
  Assumptions Assumed;
  Macros Texts{Src, Graph, Assumed};
  std::map<std::tuple<Question, const void *, Macros::Stretch>, Answer> Answers;
  std::optional<std::set<std::string>> Supplied;
  unsigned IncluderAnswers = 0;
};

} // namespace simdtidy::source

#endif
