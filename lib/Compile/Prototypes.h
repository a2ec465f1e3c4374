// From Clang's types and calling conventions to ours.
#ifndef SIMD_TIDY_COMPILE_PROTOTYPES_H
#define SIMD_TIDY_COMPILE_PROTOTYPES_H

#include "Execute/CodeUnit.h"
#include "clang/AST/Decl.h"
#include "clang/CodeGen/ModuleBuilder.h"
#include "llvm/IR/DataLayout.h"

namespace simdtidy::exact {

class PrototypeReader {
public:
  PrototypeReader(clang::ASTContext &Context, clang::CodeGenerator &Generator,
                  const llvm::DataLayout &Sizes, CodeUnit &Unit)
      : Context(Context), Generator(Generator), Sizes(Sizes), Unit(Unit) {}

  const CType *typeOf(clang::QualType Of);
  /// Gives it its name in the source, and a variable its type. Returns its
  /// declaration, if it has one.
  const clang::ValueDecl *describe(Global &Each);
  /// Nothing if a run could not call it.
  std::optional<Prototype> prototypeOf(const clang::FunctionDecl &Function);

private:
  void addFields(const clang::RecordDecl &Record, uint64_t Offset, CType &Into);
  CParameter parameterOf(std::string Name, clang::QualType Of);

  clang::ASTContext &Context;
  clang::CodeGenerator &Generator;
  const llvm::DataLayout &Sizes;
  CodeUnit &Unit;
  llvm::DenseMap<const clang::Type *, const CType *> Known;
};

/// A method's first is "this". One with no name gets its number.
std::vector<std::pair<std::string, clang::QualType>>
parametersOf(const clang::FunctionDecl &Function);

/// With its namespaces, its class and its template arguments.
std::string sourceNameOf(const clang::NamedDecl &Declared);

} // namespace simdtidy::exact

#endif
