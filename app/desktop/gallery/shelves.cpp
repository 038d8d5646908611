#include "app/desktop/gallery/shelves.h"

#include "app/game/match_words.h"
#include "app/storage/level_library.h"

namespace coil {
namespace {

/// Each level counts once outside its campaigns' shelves. Those that the user's campaigns name are listed
/// on their own, and so are the built-in ones that a pack names.
bool standsForItsLevel(const LevelCatalog::Entry& entry) {
    using Origin = LevelCatalog::Origin;
    return !entry.campaign || entry.origin == Origin::BuiltIn ||
           (entry.origin == Origin::Pack && !isBuiltInLevel(entry.source));
}

} // namespace

Shelves::Shelves(const LevelCatalog& catalog, const QSet<QString>& cleared)
    : shelves{{.title = tr("All levels"), .key = "all"}, {.title = tr("My levels"), .key = "mine"}} {
    const auto ofFirstMode = std::ssize(shelves);
    for (const Mode& mode : modes())
        shelves.push_back({.title = translated(mode.title),
                           .heading = &mode == modes().data() ? tr("Modes") : QString(),
                           .key = QString::fromUtf8(mode.name)});

    std::map<LevelCatalog::Origin, std::vector<Shelf>> campaigns;
    for (const Mode& mode : modes()) {
        for (LevelCatalog::Entry& entry : catalog.entriesOf(mode)) {
            const auto place = static_cast<int>(entries.size());
            if (standsForItsLevel(entry)) {
                shelves[kAll].entries.push_back(place);
                shelves[ofFirstMode + (entry.mode - modes().data())].entries.push_back(place);
                if (entry.origin == LevelCatalog::Origin::User)
                    shelves[kUsers].entries.push_back(place);
            }
            if (entry.step == 1)
                campaigns[entry.origin].push_back(
                    {.title = entry.campaign->title(), .key = entry.campaign->path});
            if (entry.campaign)
                campaigns[entry.origin].back().entries.push_back(place);
            entries.push_back(std::move(entry));
        }
    }
    for (Shelf& shelf : shelves)
        shelf.tally = QString::number(shelf.entries.size());

    const std::array headings{tr("Campaigns"), tr("My campaigns"), tr("Packs")}; // by Origin
    for (auto& [origin, group] : campaigns) {
        group.front().heading = headings[static_cast<int>(origin)];
        for (Shelf& shelf : group) {
            const auto done = std::ranges::count_if(
                shelf.entries, [&](int place) { return cleared.contains(entries[place].id); });
            shelf.tally = QString("%1/%2").arg(done).arg(shelf.entries.size());
            shelves.push_back(std::move(shelf));
        }
    }
}

} // namespace coil
