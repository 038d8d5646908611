#include "core/look/palette.h"

namespace coil {

Rgb colourOfLock(int lock) {
    constexpr std::array<Rgb, 6> kColours{
        {{255, 205, 40}, {255, 70, 55}, {60, 140, 255}, {70, 215, 80}, {215, 95, 255}, {240, 240, 240}}};
    return kColours[static_cast<unsigned>(lock) % kColours.size()];
}

Rgb colourOf(const Entity& entity) {
    constexpr std::array<Rgb, 4> kWarpColours{
        {{0, 210, 190}, {150, 110, 255}, {255, 140, 90}, {190, 220, 120}}};
    switch (entity.figure()) {
    case Figure::Apple: return {255, 40, 30};
    case Figure::Orb: return {20, 110, 255};
    case Figure::Berry: return {150, 90, 255};
    case Figure::Fruit: return {40, 230, 170};
    case Figure::Star: return {255, 245, 130};
    case Figure::PowerUp: return {40, 235, 255};
    case Figure::WallWarning: return {255, 215, 0};
    case Figure::Key:
    case Figure::Door: return colourOfLock(entity[Field::Lock]);
    case Figure::Exit: return {30, 255, 130};
    case Figure::Ghost: return {170, 225, 255};
    case Figure::Runner: return {255, 50, 110};
    case Figure::Glower: return {190, 255, 30};
    case Figure::Hound: return {165, 105, 255};
    case Figure::Vertebra: return {255, 240, 210};
    case Figure::WoodenBuilding: return {196, 104, 44};
    case Figure::StoneBuilding: return {150, 164, 236};
    case Figure::Villager: return {0, 150, 110};
    case Figure::Ice: return kIceColour;
    case Figure::Witch: return {190, 80, 255};
    case Figure::Warp:
    case Figure::WarpEntry:
    case Figure::WarpExit: return kWarpColours[entity[Field::Value] % kWarpColours.size()];
    default: return kBodyColours[liveryOf(entity.seat())];
    }
}

} // namespace coil
