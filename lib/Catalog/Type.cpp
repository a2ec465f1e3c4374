#include "Catalog/Type.h"
#include "llvm/Support/ErrorHandling.h"

using namespace llvm;

namespace simdtidy {

std::string Type::spelling() const {
  const std::string Bits = std::to_string(Size * 8);
  switch (Kind) {
  case TypeKind::Void:
    return "void";
  case TypeKind::IntVector:
    return "__m" + Bits + "i";
  case TypeKind::FloatVector:
    return "__m" + Bits;
  case TypeKind::DoubleVector:
    return "__m" + Bits + "d";
  case TypeKind::Int:
  case TypeKind::Immediate:
    if (Size <= 2)
      return Size == 1 ? "char" : "short";
    return Size == 4 ? "int" : "long long";
  case TypeKind::Float:
    return "float";
  case TypeKind::Double:
    return "double";
  case TypeKind::Mask:
    return "__mmask" + Bits;
  case TypeKind::Pointer:
    return "void *";
  }
  llvm_unreachable("covered switch");
}

std::optional<Type> parseType(StringRef Text) {
  if (Text == "void")
    return Type();
  if (Text == "imm")
    return ImmediateType;
  const StringRef Prefix = Text.take_until([](char C) { return C <= '9'; });
  Text = Text.drop_front(Prefix.size());
  unsigned Number = 0;
  if (Text.consumeInteger(10, Number))
    return std::nullopt;
  const auto Bits = [&](TypeKind Kind) {
    return Type{Kind}.withSize(Number / 8);
  };
  if (Prefix == "ptr")
    return Type{TypeKind::Pointer}.withSize(Number);
  if (Prefix == "i")
    return Bits(TypeKind::Int);
  if (Prefix == "k")
    return Bits(TypeKind::Mask);
  if (Prefix == "f")
    return Bits(Number == 32 ? TypeKind::Float : TypeKind::Double);
  if (Prefix != "m")
    return std::nullopt;
  if (Text.empty())
    return Bits(TypeKind::FloatVector);
  return Bits(Text == "i" ? TypeKind::IntVector : TypeKind::DoubleVector);
}

} // namespace simdtidy
