#include "app/desktop/play/skins_model.h"

#include "app/desktop/play/art_url.h"
#include "app/game/game_speed.h"
#include "app/game/match_words.h"
#include "app/game/score_key.h"
#include "app/storage/level_library.h"
#include "core/look/skins.h"
#include "core/match/medals.h"
#include "core/modes/modes.h"

namespace coil {
namespace {

QString skinKey(int seat) {
    return QString("seat%1/skin").arg(seat + 1);
}

} // namespace

SkinsModel::SkinsModel(Services& services) : m_services(services) {
    std::vector<SkinRow> all;
    for (const Skin& skin : skins())
        all.push_back(
            {translated(skin.title), skin.medals, urlOfArt(skin.crest), urlOfArt(skin.stud), skin.spacing});
    m_rows.setRows(all);
}

void SkinsModel::refresh() {
    if (!m_levels.empty())
        return count();
    m_worker.start([this](const std::stop_token& stop, const Worker::Report& report) {
        report([this, levels = readLevels(stop)] {
            m_levels = levels;
            count();
        });
    });
}

SkinsModel::CountedLevels SkinsModel::readLevels(const std::stop_token& stop) {
    CountedLevels levels;
    for (const std::string& name : builtInLevelNames()) {
        if (stop.stop_requested())
            break;
        const Level level = openLevel(name);
        const Setup setup = makeSetup(level, {}, 1);
        levels.insert(QString::fromStdString(scoreKey(level, {}, setup.seats)),
                      {QString::fromStdString(name), termsOf(setup.level)});
    }
    return levels;
}

void SkinsModel::count() {
    m_services.scores.cleared(this, [this](const QStringList& cleared) {
        m_services.scores.allRecords(this, [this, cleared](const QHash<QString, Records>& records) {
            m_medals = 0;
            for (const auto& [key, level] : m_levels.asKeyValueRange()) {
                const bool isCleared = cleared.contains(level.name);
                m_medals += static_cast<int>(
                    std::max(medalOfBest(level.terms, bestAtAnySpeed(key, records), isCleared),
                             isCleared ? Medal::Bronze : Medal::None));
            }
            Q_EMIT changed();
            Q_EMIT counted();
        });
    });
}

void SkinsModel::wear(int seat, int skin) {
    if (!isSeatNumber(seat) || skin < 0 || skin > lastSkinFor(m_medals))
        return;
    m_services.preferences.file().setValue(skinKey(seat), QString::fromUtf8(skins()[skin].name));
    Q_EMIT changed();
}

QList<int> SkinsModel::worn() const {
    QList<int> indices;
    for (int seat = 0; seat < kMaxSeats; ++seat)
        indices.append(static_cast<int>(&skinNamed(nameWornBy(seat)) - skins().data()));
    return indices;
}

std::string SkinsModel::nameWornBy(int seat) const {
    return m_services.preferences.file().value(skinKey(seat)).toString().toLower().toStdString();
}

int SkinsModel::lastSkinFor(int medals) {
    return static_cast<int>(std::ranges::upper_bound(skins(), std::max(medals, 0), {}, &Skin::medals) -
                            skins().begin()) -
           1;
}

} // namespace coil
