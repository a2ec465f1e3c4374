#include "Verify/InputModel.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace simdtidy::exact {
namespace {

const CType PlainByte{CType::Integer, 1};
const CType Sample16{CType::Integer, 2, 2, 0, UINT16_MAX};

const CType *orBytes(const CType *Type) {
  return Type->Size ? Type : &PlainByte;
}

bool isPointerToBytes(const CType &Type) {
  return Type.Is == CType::Pointer && !Type.Of->Size;
}

} // namespace

ScalarPart partAt(const CType &Whole, uint64_t Offset) {
  ScalarPart Part{.Type = &Whole};
  while (Part.Type->Is != CType::Integer && Part.Type->Is != CType::Float &&
         Part.Type->Is != CType::Pointer) {
    const CType &Outer = *Part.Type;
    const uint64_t Inside = Offset - Part.Offset;
    // Of a union's members, the first that reaches so far.
    const auto Field = find_if(Outer.Fields, [&](const CType::Field &Each) {
      return Inside - Each.Offset < Each.Type->Size;
    });
    if (Field != Outer.Fields.end()) {
      Part.Offset += Field->Offset;
      Part.Type = Field->Type;
      Part.Path += "." + Field->Name;
      Part.StarPath += "." + Field->Name;
      continue;
    }
    Part.IsPadding = Outer.Is == CType::Record;
    Part.Type = Outer.Is == CType::Array ? orBytes(Outer.Of) : &PlainByte;
    Part.Indices.push_back(Inside / Part.Type->Size);
    Part.Offset += Part.Indices.back() * Part.Type->Size;
    Part.Path += (Part.IsPadding ? ".padding[" : "[") +
                 itostr(Part.Indices.back()) + "]";
    Part.StarPath += Part.IsPadding ? ".padding[*]" : "[*]";
  }
  return Part;
}

InputModel::InputModel(const Prototype &Reference, const Prototype &Other) {
  for (const auto [First, Second] : zip(Reference.Parameters, Other.Parameters))
    add({InputRegion::Parameter, Second.Name, Second.Name,
         isPointerToBytes(*First.Type) ? Second.Type : First.Type,
         Second.IsReference});
  for (const auto [Index, Second] : enumerate(Other.Parameters))
    if (const InputElement First = elementAt(addressOf(areaOfParameter(Index)));
        Second.Type->Is == CType::Pointer)
      if (const uint32_t Area = targetOf(First))
        Regions[Area].Alignment =
            std::max(Regions[Area].Alignment, Second.Type->Of->Alignment);
}

uint32_t InputModel::add(InputRegion New) {
  if (NextArea == 2 * FirstArea)
    return 0;
  Regions[NextArea] = std::move(New);
  return NextArea++;
}

const InputRegion *InputModel::region(uint32_t Area) {
  if (const auto Found = Regions.find(Area); Found != Regions.end())
    return &Found->second;
  if (Area % 2 != 0 || !Pointers.contains(Area / 2))
    return nullptr;
  const InputRegion &Half = Regions.at(Area / 2);
  const auto Doubled = [](const std::string &Name) {
    return "((uint16_t *)((uintptr_t)" + Name + " << 1))";
  };
  return &(Regions[Area] = {InputRegion::Pointee, Doubled(Half.Name),
                            Doubled(Half.StarName), &Sample16});
}

uint32_t InputModel::targetOf(const InputElement &Pointer) {
  const CType *To = Pointer.Class->Type->Of;
  const auto [Known, IsNew] = Targets.try_emplace(Pointer.At);
  if (IsNew && To->Is != CType::Function) {
    const InputRegion &Holder = Regions.at(areaOf(Pointer.At));
    Known->second = add(
        {InputRegion::Pointee, nameOf(Pointer.At), Pointer.Class->Name,
         orBytes(To), Holder.Is == InputRegion::Parameter && Holder.IsReference,
         To->Alignment});
    if (Known->second)
      Pointers[Known->second] = Pointer.At;
  }
  return Known->second;
}

uint32_t InputModel::areaOfVariable(const Global &Variable) {
  for (const auto &[Area, Each] : Regions)
    if (Each.Is == InputRegion::Variable && Each.Name == Variable.SourceName)
      return Area;
  return add({InputRegion::Variable, Variable.SourceName, Variable.SourceName,
              orBytes(Variable.Type)});
}

/// The index of the object in a pointee, and the offset in that.
static std::pair<int64_t, uint64_t> splitOffset(Label Byte, const CType &Type) {
  const int64_t Index =
      divideFloorSigned(offsetOf(Byte), static_cast<int64_t>(Type.Size));
  return {Index, offsetOf(Byte) - (Index * Type.Size)};
}

InputElement InputModel::elementAt(Label Byte) {
  const InputRegion &In = *region(areaOf(Byte));
  const auto [Index, Offset] = splitOffset(Byte, *In.Type);
  const Label First = addressOf(areaOf(Byte));
  // The first record is a class of its own, as its fields may be sizes.
  const bool IsLater = Index != 0 && In.Type->Is == CType::Record;
  InputElement &Found =
      Elements[First + Offset + (IsLater ? In.Type->Size : 0)];
  if (!Found.Class) {
    const ScalarPart Part = partAt(*In.Type, Offset);
    const bool IsOne = In.Is != InputRegion::Pointee || In.IsReference ||
                       (In.Type->Is == CType::Record && !IsLater);
    const std::string Name = !IsOne ? In.StarName + "[*]" + Part.StarPath
                             : In.Is == InputRegion::Pointee && !In.IsReference
                                 ? In.StarName + "->" + Part.StarPath.substr(1)
                                 : In.StarName + Part.StarPath;
    ElementClass &Class = Classes
                              .try_emplace(Name, Name, Part.Type,
                                           IsOne && Part.Indices.empty() &&
                                               Part.Type->Is == CType::Integer)
                              .first->second;
    Found = {First + Part.Offset, static_cast<unsigned>(Part.Type->Size),
             &Class};
  }
  return {Found.At + (Index * In.Type->Size), Found.Size, Found.Class};
}

std::string InputModel::nameOf(Label Element,
                               SmallVectorImpl<int64_t> *Indices) {
  const uint32_t Area = areaOf(Element);
  const InputRegion &In = *region(Area);
  const auto [Index, Offset] = splitOffset(Element, *In.Type);
  const ScalarPart Part = partAt(*In.Type, Offset);
  if (Indices && Pointers.contains(undoubled(Area)))
    nameOf(Pointers.at(undoubled(Area)), Indices);
  const bool IsArray = In.Is == InputRegion::Pointee && !In.IsReference;
  if (Indices && IsArray)
    Indices->push_back(Index);
  if (Indices)
    append_range(*Indices, Part.Indices);
  if (IsArray && (Index != 0 || In.Type->Is != CType::Record))
    return In.Name + "[" + itostr(Index) + "]" + Part.Path;
  if (Index != 0)
    return "(&" + In.Name + ")[" + itostr(Index) + "]" + Part.Path;
  return IsArray ? In.Name + "->" + Part.Path.substr(1) : In.Name + Part.Path;
}

} // namespace simdtidy::exact
