// What the Arcade's menu offers.

#include "app/led/arcade.h"
#include "app/led/captions.h"
#include "app/storage/daily.h"
#include "core/modes/twists.h"

#include <filesystem>

namespace coil::led {
namespace {

constexpr Rgb kRingColour{90, 200, 255};
constexpr Rgb kPlainColour{255, 255, 255};
/// Of a level that is cleared, and a twist that is on.
constexpr Rgb kTickedColour{90, 255, 120};

Caption entryCaption(std::string_view text, Rgb colour = kPlainColour) {
    return {{{lettersFor(text), colour}}, true};
}

ArcadeMenu::Entry ringEntry(std::string_view text, std::function<ArcadeMenu::Ring()> open) {
    return {.caption = entryCaption(text, kRingColour), .open = std::move(open)};
}

} // namespace

ArcadeMenu::Ring Arcade::firstRing() {
    std::vector<ArcadeMenu::Entry> entries{{entryCaption("PAUSE")},
                                           {entryCaption("RESTART"), [this](int) { launch(); }},
                                           ringEntry("LEVEL", [this] { return levelRing(); })};
    if (!m_options.campaigns.empty())
        entries.push_back(ringEntry("CAMPAIGN", [this] { return campaignRing(); }));
    entries.push_back({entryCaption("DAILY"), [this](int) { play(selectionOf(std::string(kDailyName))); }});
    if (!twistRing().entries.empty())
        entries.push_back(ringEntry("TWIST", [this] { return twistRing(); }));
    if (Dimmer* dimmer = m_options.dimmer)
        entries.push_back(ringEntry("LIGHT", [dimmer] { return lightRing(*dimmer); }));
    entries.push_back({entryCaption("CUP"), [this](int) { startCup(); }});
    entries.push_back({entryCaption("LEAVE"), [this](int pad) { leave(pad); }});
    entries.push_back({scoreboardOf(match().scene(), match().roster().colours())});
    return {std::move(entries)};
}

ArcadeMenu::Ring Arcade::levelRing() {
    ArcadeMenu::Ring ring;
    for (int index = 0; const std::string& level : m_options.levels) {
        if (level == m_selection.source)
            ring.index = index;
        ring.entries.push_back({entryCaption(std::filesystem::path(level).stem().string()),
                                [this, chosen = index++](int) { changeLevel(chosen); }});
    }
    return ring;
}

ArcadeMenu::Ring Arcade::campaignRing() {
    ArcadeMenu::Ring ring;
    for (const Steps& steps : m_options.campaigns)
        ring.entries.push_back(
            ringEntry(steps.front().campaign->name, [this, &steps] { return stepRing(steps); }));
    return ring;
}

/// It opens at the first level that is not cleared yet.
ArcadeMenu::Ring Arcade::stepRing(const Steps& steps) {
    const auto isCleared = [this](const LevelCatalog::Entry& step) { return m_cleared.contains(step.id); };
    ArcadeMenu::Ring ring{.index =
                              static_cast<int>((std::ranges::find_if_not(steps, isCleared) - steps.begin()) %
                                               std::ssize(steps))};
    for (const LevelCatalog::Entry& step : steps)
        ring.entries.push_back({entryCaption(std::to_string(step.step) + ' ' + step.name.toStdString(),
                                             isCleared(step) ? kTickedColour : kPlainColour),
                                [this, &step](int) { play(selectionOf(step.source, &step)); }});
    return ring;
}

/// A twist that is switched on puts off those that it cannot work with.
ArcadeMenu::Ring Arcade::twistRing() {
    ArcadeMenu::Ring ring;
    Level level = m_level;
    level.mode = match().level()->mode;
    for (const Twist& twist : twists()) {
        if (!objectionTo(twist, level).empty())
            continue;
        Selection twisted = m_selection;
        twisted.step = nullptr;
        std::vector<std::string>& names = twisted.options.twists;
        const bool isOn = std::erase_if(names, [&twist](const std::string& name) {
                              return &twistNamed(name) == &twist;
                          }) > 0;
        if (!isOn) {
            std::erase_if(names, [&twist](const std::string& name) {
                return excludeEachOther(twist, twistNamed(name));
            });
            names.emplace_back(twist.name);
        }
        ring.entries.push_back({entryCaption(twist.name, isOn ? kTickedColour : kPlainColour),
                                [this, twisted](int) { play(twisted); }});
    }
    return ring;
}

ArcadeMenu::Ring Arcade::lightRing(Dimmer& dimmer) {
    ArcadeMenu::Ring ring;
    for (const int percent : {2, 5, 10, 15, 25, 35, 50, 75, 100}) {
        if (percent <= dimmer.percent())
            ring.index = static_cast<int>(ring.entries.size());
        ring.entries.push_back({.caption = entryCaption(std::to_string(percent)),
                                .preview = [&dimmer, percent] { dimmer.setPercent(percent); }});
    }
    return ring;
}

} // namespace coil::led
