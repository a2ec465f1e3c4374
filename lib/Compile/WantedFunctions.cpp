#include "Compile/WantedFunctions.h"
#include "Compile/AssumptionText.h"
#include "Compile/Prototypes.h"
#include "clang/AST/DynamicRecursiveASTVisitor.h"
#include "clang/Sema/Sema.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::exact {
namespace {

/// Each declaration of a function outside the system's headers.
class OwnFunctionFinder : public DynamicRecursiveASTVisitor {
public:
  explicit OwnFunctionFinder(ASTContext &Context)
      : SM(Context.getSourceManager()) {
    ShouldVisitTemplateInstantiations = true;
    TraverseAST(Context);
  }

  bool TraverseDecl(Decl *D) override {
    if (!D || (!isa<TranslationUnitDecl, NamespaceDecl, LinkageSpecDecl>(D) &&
               (D->getLocation().isInvalid() ||
                SM.isInSystemHeader(SM.getExpansionLoc(D->getLocation())))))
      return true;
    if (const auto *Function = dyn_cast<FunctionDecl>(D)) {
      Found.push_back(Function);
      return true;
    }
    return DynamicRecursiveASTVisitor::TraverseDecl(D);
  }

  std::vector<const FunctionDecl *> Found;

private:
  const SourceManager &SM;
};

/// The declaration that has, or will have, a body that can be compiled.
const FunctionDecl *compiledFormOf(const FunctionDecl *Function) {
  if (Function->isDependentContext() || Function->isDeleted() ||
      Function->isDefaulted() || Function->isConsteval() ||
      Function->isInvalidDecl() ||
      isa<CXXConstructorDecl, CXXDestructorDecl, CXXDeductionGuideDecl>(
          Function))
    return nullptr;
  if (const FunctionDecl *Defined = Function->getDefinition())
    return Defined;
  return Function->isImplicitlyInstantiable() && Function->isUsed() ? Function
                                                                    : nullptr;
}

/// The lines before and after a test, so that it sees the function's namespace.
std::pair<std::string, std::string> scopeOf(const FunctionDecl &Function) {
  std::string Open, Close;
  for (const DeclContext *In = Function.getDeclContext(); In;
       In = In->getParent())
    if (const auto *Space = dyn_cast<NamespaceDecl>(In)) {
      Open.insert(0, "namespace " + Space->getName().str() + " { ");
      Close += " }";
    }
  return {Open, Close};
}

/// Each type gets a name, as not every type can be spelt.
std::string parameterListOf(const FunctionDecl &Function, Sema &Semantics,
                            unsigned &TypeCount) {
  ASTContext &Context = Semantics.getASTContext();
  std::string List;
  for (const auto &[Name, Ty] : parametersOf(Function)) {
    const std::string Alias = "__simd_tidy_type" + utostr(TypeCount++);
    Semantics.PushOnScopeChains(
        TypedefDecl::Create(
            Context, Context.getTranslationUnitDecl(), {}, {},
            &Context.Idents.get(Alias),
            Context.getTrivialTypeSourceInfo(
                Ty->isVariablyModifiedType() ? Context.VoidPtrTy : Ty)),
        Semantics.TUScope);
    List += Alias + " " + nameInCode(Name) + ", ";
  }
  return List + "long long " + nameOfIndex(0) + ", long long " + nameOfIndex(1);
}

} // namespace

bool WantedFunctions::HandleComment(Preprocessor &PP, SourceRange Range) {
  const SourceManager &SM = PP.getSourceManager();
  if (SM.isInSystemHeader(Range.getBegin()))
    return false;
  const StringRef Whole = Lexer::getSourceText(
      CharSourceRange::getCharRange(Range), SM, PP.getLangOpts());
  for (StringRef Line : split(Whole, '\n')) {
    const SourceLocation At =
        Range.getBegin().getLocWithOffset(Line.begin() - Whole.begin());
    Line = Line.ltrim("/*! \t").rtrim();
    Line.consume_back("*/");
    if (!Line.consume_front("simd-tidy:"))
      continue;
    const auto [Verb, Rest] = getToken(Line);
    if ((Verb == "assume" || Verb == "equals") && !Rest.trim().empty())
      Comments.push_back({At, Verb == "equals", Rest.trim().str()});
    else
      Mistakes.emplace_back(
          At, "expected 'simd-tidy: assume EXPR' or 'simd-tidy: equals NAME'");
  }
  return false;
}

/// To the function that it stands in, or else the next in its file. A macro or
/// a template makes several functions at one place.
void WantedFunctions::attach(const Comment &Said,
                             ArrayRef<const FunctionDecl *> Among,
                             const SourceManager &SM) {
  const auto [File, Offset] = SM.getDecomposedLoc(Said.Location);
  std::multimap<unsigned, const FunctionDecl *> ByEnd;
  for (const FunctionDecl *Each : Among) {
    const FunctionDecl *Written = Each->getTemplateInstantiationPattern();
    const auto [In, End] = SM.getDecomposedLoc(
        SM.getExpansionRange((Written ? Written : Each)->getEndLoc()).getEnd());
    if (In == File && End >= Offset)
      ByEnd.emplace(End, Each);
  }
  if (ByEnd.empty())
    return void(Mistakes.emplace_back(
        Said.Location, "no function follows this 'simd-tidy:' comment"));
  for (const FunctionDecl *Each :
       make_second_range(make_range(ByEnd.equal_range(ByEnd.begin()->first))))
    if (const FunctionDecl *Compiled = compiledFormOf(Each)) {
      WantedFunction &Wanted = Functions[Compiled];
      if (Said.IsEquals)
        Wanted.Equals.push_back(Said.Text);
      else
        Texts[Compiled].emplace_back(Said.Text, Said.Location);
    }
}

void WantedFunctions::findFunctions(ASTContext &Context) {
  const SourceManager &SM = Context.getSourceManager();
  const OwnFunctionFinder Own(Context);
  for (const Comment &Said : std::exchange(Comments, {}))
    attach(Said, Own.Found, SM);
  for (const FunctionDecl *Each : Own.Found)
    if (const FunctionDecl *Compiled = compiledFormOf(Each);
        Compiled &&
        !StringRef(sourceNameOf(*Compiled)).contains("__simd_tidy_") &&
        (SM.isWrittenInMainFile(SM.getExpansionLoc(Compiled->getLocation())) ||
         Asked.Wants(sourceNameOf(*Compiled))))
      Functions[Compiled];
}

std::string WantedFunctions::nameOfTest(unsigned Line) {
  return "__simd_tidy_test" + utostr(Line);
}

std::string WantedFunctions::writeTests(Sema &Semantics) {
  findFunctions(Semantics.getASTContext());
  const StringRef OfC =
      Semantics.getLangOpts().CPlusPlus ? "extern \"C\"" : "extern";
  std::string Code = formatv(
      "{0} int __simd_tidy_readable(const volatile void *, long long);\n", OfC);
  unsigned Line = 1, TypeCount = 0;
  for (auto &[Function, Wanted] : Functions) {
    for (const std::string &Text : Asked.Assumes)
      Texts[Function].emplace_back(Text, SourceLocation());
    const auto Parameters = parametersOf(*Function);
    const auto [Open, Close] = scopeOf(*Function);
    std::string List;
    for (const auto &[Text, Location] : Texts[Function])
      for (const AssumedTerm &Term : splitAssumption(Text)) {
        WantedAssumption &New = Wanted.Assumes.emplace_back(WantedAssumption{
            {.Text = Term.Text, .Stars = Term.Stars, .Error = Term.Error},
            Location});
        if (New.Is.Error.empty() && none_of(Parameters, [&](const auto &Each) {
              return is_contained(Term.Names, Each.first);
            }))
          New.Is.Error = "it names no parameter of " + sourceNameOf(*Function);
        if (!New.Is.Error.empty())
          continue;
        if (List.empty())
          List = parameterListOf(*Function, Semantics, TypeCount);
        New.Line = ++Line;
        Code +=
            join_items("", Open, "static int ", nameOfTest(Line), "(", List,
                       ") { return (", Term.Code, ") ? 1 : 0; }", Close, "\n");
      }
  }
  return Code;
}

} // namespace simdtidy::exact
