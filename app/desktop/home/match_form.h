#pragma once

#include "app/desktop/play/match_request.h"
#include "app/desktop/play/mode_guide.h"

#include <QCoreApplication>
#include <QSettings>

namespace coil {

struct OptionRow {
    Q_GADGET
    Q_PROPERTY(QString label MEMBER label)
    Q_PROPERTY(QStringList choices MEMBER choices)
    Q_PROPERTY(int chosen MEMBER chosen)

public:
    QString label;
    QStringList choices;
    int chosen = 0;

    QString key;        ///< In the settings file.
    QStringList values; ///< What the file holds for each choice.

    bool operator==(const OptionRow&) const = default;
};

/// What the home screen lets one choose for a mode. The choices are remembered.
class MatchForm {
    Q_DECLARE_TR_FUNCTIONS(MatchForm)

public:
    MatchForm(const ModeGuide& guide, QSettings& file) : m_guide(guide), m_file(file) {}

    std::vector<OptionRow> rows() const;
    void choose(int row, int choice);
    MatchRequest request() const;

private:
    OptionRow row(const QString& key, const QString& label, const QStringList& values,
                  const QStringList& choices, int standard) const;
    OptionRow levelRow() const;
    OptionRow surfaceRow() const;
    OptionRow peopleRow() const;
    OptionRow botsRow(const Level& level) const;
    OptionRow skillRow() const;
    OptionRow dialRow(const ModeGuide::Dial& dial) const;

    const ModeGuide& m_guide;
    QSettings& m_file;
};

} // namespace coil
