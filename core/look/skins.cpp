#include "core/look/skins.h"

#include <algorithm>

namespace coil {
namespace {

constexpr Skin kSkins[]{
    {"plain", Phrase("Skins", "Plain")},
    {"daisy", Phrase("Skins", "Daisy"), 2, "skins/daisy_crest", "skins/daisy_stud", 2},
    {"bee", Phrase("Skins", "Bee"), 6, "skins/bee_crest", "skins/bee_stud", 1},
    {"dragon", Phrase("Skins", "Dragon"), 12, "skins/dragon_crest", "skins/dragon_stud", 1},
    {"wizard", Phrase("Skins", "Wizard"), 24, "skins/wizard_crest", "skins/wizard_stud", 2},
    {"bones", Phrase("Skins", "Bones"), 45, "skins/bones_crest", "skins/bones_stud", 1},
    {"knight", Phrase("Skins", "Knight"), 70, "skins/knight_crest", "skins/knight_stud", 1},
    {"royal", Phrase("Skins", "Royal"), 99, "skins/royal_crest", "skins/royal_stud", 2},
};

} // namespace

std::span<const Skin> skins() {
    return kSkins;
}

const Skin& skinNamed(std::string_view name) {
    const auto* found = std::ranges::find(kSkins, name, &Skin::name);
    return found == std::end(kSkins) ? kSkins[0] : *found;
}

} // namespace coil
