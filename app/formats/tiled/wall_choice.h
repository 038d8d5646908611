#pragma once

#include "app/formats/tiled/map.h"

#include <set>

namespace coil::tiled {

/// What the user has called walls.
class WallChoice {
public:
    /// `words` are as in ImportOptions::walls. Refuses one that the map does not have.
    WallChoice(const Map& map, std::span<const std::string> words);

    /// The map's layers and types.
    const std::vector<std::string>& choices() const { return m_choices; }
    bool isEmpty() const { return m_names.empty() && m_ranges.empty(); }
    bool takes(const Layer& layer) const;
    bool takes(const TileUse& tile) const;
    bool takes(const Object& object) const;

private:
    struct Range {
        const Tileset* tileset;
        Gid first;
        Gid last;
    };

    void add(const Map& map, std::string_view word);
    bool isInRange(const TileUse& tile) const;

    std::vector<std::string> m_choices;
    std::set<std::string> m_names;
    std::vector<Range> m_ranges;
};

} // namespace coil::tiled
