#include "Scan/InputGuard.h"
#include "Scan/ScanLimits.h"
#include "clang/Lex/Preprocessor.h"

using namespace clang;
using namespace llvm;

namespace simdtidy {

InputGuard &InputGuard::attach(Preprocessor &PP) {
  auto Owned = std::make_unique<InputGuard>(PP);
  InputGuard &Guard = *Owned;
  PP.addPPCallbacks(std::move(Owned));
  // The parser can be stopped only by giving it the end of the file.
  PP.setTokenWatcher(
      [&Guard](const Token &Tok) { Guard.watch(const_cast<Token &>(Tok)); });
  return Guard;
}

void InputGuard::refuse(SourceLocation At, const std::string &Why) {
  DiagnosticsEngine &Diagnostics = PP.getDiagnostics();
  if (!std::exchange(HasRefused, true))
    Diagnostics.Report(
        At, Diagnostics.getCustomDiagID(DiagnosticsEngine::Fatal, "%0"))
        << Why;
}

void InputGuard::MacroExpands(const Token &Name,
                              const MacroDefinition & /*Definition*/,
                              SourceRange /*Range*/,
                              const MacroArgs * /*Arguments*/) {
  if (++Expansions <= MostExpansions)
    return;
  // Libraries that compute with the preprocessor are left to do so.
  const SourceManager &SM = PP.getSourceManager();
  if (SM.isInSystemHeader(SM.getExpansionLoc(Name.getLocation())))
    return startFunction();
  refuse(
      Name.getLocation(),
      formatv("more than the limit of {0:N} macro expansions in one function",
              MostExpansions));
  // An argument is expanded whole before the parser sees a token of it.
  PP.appendMacroDirective(Name.getIdentifierInfo(),
                          new (PP.getPreprocessorAllocator())
                              UndefMacroDirective(Name.getLocation()));
}

void InputGuard::watch(Token &Tok) {
  if (Tok.isOneOf(tok::semi, tok::comma, tok::l_brace, tok::r_brace,
                  tok::colon))
    Tokens = 0;
  else if (!tok::isStringLiteral(Tok.getKind()) && ++Tokens > LongestExpression)
    refuse(Tok.getLocation(),
           formatv("an expression is longer than the limit of {0:N} tokens",
                   LongestExpression));
  if (HasRefused && !Tok.isAnnotation())
    Tok.setKind(tok::eof);
}

} // namespace simdtidy
