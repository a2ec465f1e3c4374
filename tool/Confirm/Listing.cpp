#include "Confirm/Listing.h"
#include "Confirm/Decoder.h"
#include "llvm/DebugInfo/DWARF/DWARFContext.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/Object/ELFObjectFile.h"

using namespace llvm;
using namespace llvm::object;

namespace simdtidy {
namespace {

/// A section's index, and an offset in it.
using Location = std::pair<uint64_t, uint64_t>;

/// "f" for f<3>, f.constprop.0 and f[abi:cxx11].
std::string plainName(StringRef Name) {
  return Name.starts_with("operator")
             ? Name.str()
             : Name.substr(0, Name.find_first_of("<.[")).str();
}

std::string sourceNameOf(StringRef Symbol) {
  std::string Mangled = plainName(Symbol);
  ItaniumPartialDemangler Demangler;
  if (Demangler.partialDemangle(Mangled.c_str()))
    return Mangled;
  const std::unique_ptr<char, decltype(&std::free)> Name(
      Demangler.getFunctionBaseName(nullptr, nullptr), std::free);
  return Name ? plainName(Name.get()) : Mangled;
}

void collectNames(const DWARFDie &Die, std::set<std::string> &Into) {
  if (const char *Name = Die.getSubroutineName(DINameKind::ShortName))
    Into.insert(plainName(Name));
  for (const DWARFDie &Child : Die.children())
    collectNames(Child, Into);
}

/// What the debug information says was inlined into the code that starts at
/// each place.
std::map<Location, std::set<std::string>>
inlinedFunctions(const ObjectFile &Object) {
  std::map<Location, std::set<std::string>> Found;
  const auto Context = DWARFContext::create(
      Object, DWARFContext::ProcessDebugRelocations::Process, nullptr, "",
      consumeError, consumeError);
  for (const std::unique_ptr<DWARFUnit> &Unit : Context->compile_units())
    for (const DWARFDebugInfoEntry &Entry : Unit->dies())
      if (const DWARFDie Die(Unit.get(), &Entry); Die.isSubprogramDIE())
        for (const DWARFAddressRange &Range :
             expectedToOptional(Die.getAddressRanges())
                 .value_or(DWARFAddressRangesVector()))
          collectNames(Die, Found[{Range.SectionIndex, Range.LowPC}]);
  return Found;
}

Expected<Reference> referenceTo(const ELFSymbolRef &Symbol,
                                const ObjectFile &Object) {
  Expected<StringRef> Name = Symbol.getName();
  if (!Name)
    return Name.takeError();
  Expected<section_iterator> Section = Symbol.getSection();
  if (!Section)
    return Section.takeError();
  const bool IsConstant = *Section != Object.section_end() &&
                          !(ELFSectionRef(**Section).getFlags() &
                            (ELF::SHF_WRITE | ELF::SHF_EXECINSTR));
  // The numbers of a compiler's own labels change with every constant.
  return Reference{IsConstant && Name->starts_with(".") ? "constant"
                                                        : Name->str(),
                   IsConstant};
}

Expected<std::map<uint64_t, References>>
referencesBySection(const ObjectFile &Object) {
  std::map<uint64_t, References> Found;
  for (const SectionRef &Section : Object.sections()) {
    Expected<section_iterator> Patched = Section.getRelocatedSection();
    if (!Patched)
      return Patched.takeError();
    if (*Patched == Object.section_end() || !(*Patched)->isText())
      continue;
    for (const RelocationRef &Each : Section.relocations())
      if (Each.getSymbol() != Object.symbol_end())
        if (Error Bad =
                referenceTo(*Each.getSymbol(), Object)
                    .moveInto(Found[(*Patched)->getIndex()][Each.getOffset()]))
          return Bad;
  }
  return Found;
}

} // namespace

std::vector<std::string> MachineFunction::lines() const {
  std::set<unsigned> Targets;
  for (const MachineInstruction &Each : Code)
    if (Each.Target)
      Targets.insert(*Each.Target);
  // A label has no number, or one new label would change all that follow.
  std::vector<std::string> Lines;
  for (const auto [Index, Each] : enumerate(Code)) {
    if (Targets.contains(Index))
      Lines.emplace_back("label:");
    Lines.push_back("  " + Each.Text +
                    (!Each.Target           ? ""
                     : *Each.Target > Index ? " ahead"
                                            : " back"));
  }
  return Lines;
}

Expected<ObjectListing> disassemble(StringRef Bytes) {
  auto Parsed = ObjectFile::createObjectFile(
      MemoryBufferRef(Bytes, "the compiler's output"));
  if (!Parsed)
    return Parsed.takeError();
  const auto *Object = dyn_cast<ELFObjectFileBase>(Parsed->get());
  if (!Object || !Object->makeTriple().isX86())
    return createStringError("the compiler's output is not ELF code for x86");
  auto Referenced = referencesBySection(*Object);
  if (!Referenced)
    return Referenced.takeError();
  auto Inlined = inlinedFunctions(*Object);
  const Decoder Machine(Object->makeTriple());
  ObjectListing Functions;
  for (const ELFSymbolRef &Symbol : Object->symbols()) {
    if (Symbol.getELFType() != ELF::STT_FUNC || Symbol.getSize() == 0)
      continue;
    StringRef Name, Contents;
    uint64_t Start = 0;
    section_iterator Section = Object->section_end();
    if (Error Bad = joinErrors(joinErrors(Symbol.getName().moveInto(Name),
                                          Symbol.getValue().moveInto(Start)),
                               Symbol.getSection().moveInto(Section)))
      return Bad;
    if (Error Bad = Section == Object->section_end()
                        ? Error::success()
                        : Section->getContents().moveInto(Contents))
      return Bad;
    if (Contents.empty())
      continue;
    MachineFunction &Function = Functions[Name.str()];
    Function.Code = Machine.decode(Contents.substr(Start, Symbol.getSize()),
                                   Start, (*Referenced)[Section->getIndex()]);
    Function.Sources = Inlined[{Section->getIndex(), Start}];
    Function.Sources.insert(sourceNameOf(Name));
  }
  return Functions;
}

} // namespace simdtidy
