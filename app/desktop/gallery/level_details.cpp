#include "app/desktop/gallery/level_details.h"

#include "app/game/match_words.h"
#include "app/game/score_key.h"
#include "app/storage/built_in_words.h"
#include "app/storage/level_library.h"
#include "core/base/refusal.h"
#include "core/modes/modes.h"

namespace coil {
namespace {

LevelDetails::Details detailsOf(const QString& source) try {
    const Level level = openLevel(source.toStdString());
    const Setup setup = makeSetup(level, {}, 1);
    const Terms terms = termsOf(setup.level);
    return {.text = level.description.empty() ? goalText(terms, static_cast<int>(setup.seats.size()))
                                              : levelText(level.description),
            .author = QString::fromStdString(level.author),
            .isPlayable = true,
            .scoreKey = QString::fromStdString(scoreKey(level, {}, setup.seats)),
            .terms = terms};
} catch (const Refusal& refusal) {
    return {.text = QString::fromUtf8(refusal.what())};
}

} // namespace

const LevelDetails::Details* LevelDetails::find(const QString& source) const {
    const auto found = m_known.find(source);
    return found == m_known.end() ? nullptr : &found->second;
}

void LevelDetails::want(const QString& source) {
    constexpr int kMostWanted = 256; // more than the largest window shows
    if (m_known.contains(source))
        return;
    m_wanted.removeOne(source);
    m_wanted.append(source);
    if (m_wanted.size() > kMostWanted)
        m_wanted.removeFirst();
    readNext();
}

void LevelDetails::readNext() {
    if (m_wanted.empty() || std::exchange(m_isReading, true))
        return;
    m_worker.post([this, source = m_wanted.takeLast()] {
        m_worker.report([this, source, details = detailsOf(source)] {
            m_known[source] = details;
            m_wanted.removeOne(source);
            m_isReading = false;
            readNext();
            Q_EMIT read(source);
        });
    });
}

} // namespace coil
