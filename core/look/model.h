#pragma once

#include <cstdint>

namespace coil {

/// What stands for a sprite in a solid view. `app/desktop/render/solid/models.cpp` builds the shapes.
enum class Model : std::uint8_t {
    Sprite,  ///< No shape: the sprite faces the eye if it is upright, and otherwise lies level.
    Flat,    ///< No shape: the sprite lies level, like paint on the floor.
    Omitted, ///< Nothing, as for a detail that another sprite's model has already.
    Token,   ///< A base in the figure's colour, which carries the sprite. It suits any figure.

    SnakeHead,
    DeadHead,
    RivalHead,
    RibbonHead,
    Tongue,
    Piece,
    Apple,
    Orb,
    Coin, ///< It bears the figure's sprite.
    Berry,
    Fruit,
    Star,
    Block,
    Gate,
    GatePosts,
    Plate,
    Switch,
    Lever,
    Spikes,
    Lamp,
    Sign,
    Nest,
    Toadstool,
    Husk,
    Boulder,

    Girl,
    Key,
    Door,
    Exit,
    Bars,
    Ghost,
    Runner,
    Glower,
    Hound,
    OpenLocker,
    ShutLocker,
    Marble,

    Skull,
    Ribs,
    Bone,
    Cottage,
    Chalet,
    Fort,
    Tower,
    IceTower,
    Keep,
    Ruin,
    Villager,
    Thrower,
    Witch,
    Shard,
    Count,
};

} // namespace coil
