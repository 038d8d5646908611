#pragma once

#include "core/look/palette.h"
#include "hardware/plugin/plugin.h"
#include "hardware/rig/destination.h"

namespace coil::led {

/// Turns pictures into the bytes for each group of a rig: its wiring, colour, brightness and power budget.
/// Only the pixels that differ from the last picture are worked on.
class Encoder {
public:
    /// `traits` has one entry for each of panelGroupsOf(rig). So has `facts`, unless it is empty. The first
    /// picture is black.
    Encoder(Rig rig, std::span<const Traits> traits, std::span<const ReceiverFacts> facts = {});

    /// Takes one pixel for each cell of the rig's surface. `fallbackAmps` is the budget if the rig has none.
    void encode(std::span<const Rgb> picture, double fallbackAmps = 0);
    /// The last one.
    std::span<const Rgb> picture() const { return m_picture; }
    /// Valid until the next picture.
    Payload payload(int group) const;

    /// What the lit LEDs draw, if the current is in proportion to the bytes. A receiver with a luminance
    /// curve of its own draws less.
    double amps() const { return m_amps; }
    /// Below 1 while the power budget dims the picture.
    double dimming() const { return m_dimming; }

private:
    struct Stream {
        PanelGroup group;
        bool dimsItself = false;
        double ledMilliamps = 0;
        unsigned faintestByte = 1;
        std::array<std::uint8_t, 256> levels{}; ///< The byte for each value of a colour.
        std::vector<std::uint8_t> bytes;
        std::vector<std::uint8_t> dimmed;
        std::array<int, 256> counts{}; ///< Of each value among `bytes`.

        /// `factor` counts in 65,536ths. What could be seen still can.
        unsigned dim(unsigned byte, unsigned factor) const {
            return std::max(byte * factor >> 16, byte >= faintestByte ? faintestByte : 0);
        }
    };

    static constexpr std::int16_t kNoStream = -1;
    /// Where a cell's bytes go.
    struct Slot {
        int start = 0;
        std::int16_t stream = kNoStream;
        ColourOrder order{};
    };

    void store(Slot slot, Rgb pixel);
    /// What the picture draws when it is dimmed by a factor in 65,536ths.
    double ampsAt(unsigned factor) const;
    void keepToBudget();

    Rig m_rig;
    std::vector<Stream> m_streams;
    std::vector<Slot> m_slots;
    std::vector<Rgb> m_picture;
    double m_budgetAmps = 0; ///< For the last picture.
    double m_amps = 0;
    double m_dimming = 1;
};

} // namespace coil::led
