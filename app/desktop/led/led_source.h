#pragma once

#include "app/desktop/render/picture.h"
#include "app/led/fitting.h"
#include "app/led/playlist.h"
#include "hardware/output/output.h"

#include <QElapsedTimer>
#include <QPointer>
#include <QTimer>

namespace coil {

/// Decides what the LEDs show, and hands it to the output: a probe before a test pattern before the source.
class LedSource : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The LED model has one")
    Q_PROPERTY(Kind kind READ kind WRITE setKind NOTIFY changed)
    Q_PROPERTY(int pattern READ pattern WRITE setPattern NOTIFY changed)
    Q_PROPERTY(QStringList patterns READ patterns CONSTANT)
    Q_PROPERTY(QString caption READ caption NOTIFY changed)
    Q_PROPERTY(bool canSkip READ playsBots NOTIFY changed)

public:
    enum class Kind { Automatic, Match, Replay, Level, Bots };
    Q_ENUM(Kind)
    static constexpr int kNoPattern = -1;

    /// What the rest of the application has on show. A picture is null while there is none.
    struct Candidates {
        QPointer<Picture> match;
        QPointer<Picture> replay;
        QPointer<Picture> level;
        std::function<Cell()> brush; ///< Where the level is being painted.
        Kind workedOn = Kind::Bots;  ///< What Automatic stands for, unless there is a match.
    };

    explicit LedSource(led::Output& output);

    void setCandidates(Candidates candidates);
    /// While nobody looks, neither at the LEDs nor at their preview, it does no work.
    void setActive(bool active);
    /// Shows these pixels until it is given none.
    void setProbe(std::span<const Rgb> pixels);

    Kind kind() const { return m_kind; }
    void setKind(Kind kind);
    /// An index into patterns(), or kNoPattern.
    int pattern() const { return m_pattern; }
    void setPattern(int pattern);
    static QStringList patterns();
    /// What is on show, or why nothing is.
    QString caption() const;
    bool playsBots() const { return m_pattern == kNoPattern && shownKind() == Kind::Bots; }
    /// To the bots' next level.
    Q_INVOKABLE void skip();

Q_SIGNALS:
    void changed();
    /// The output has another picture.
    void shown();

private:
    Kind shownKind() const;
    Picture* pictureOf(Kind kind) const;
    void followRig();
    void restartDrawing();
    void show();
    std::span<const Rgb> draw();
    std::span<const Rgb> drawBots();

    led::Output& m_output;
    Candidates m_candidates;
    Kind m_kind = Kind::Automatic;
    int m_pattern = kNoPattern;
    std::vector<Rgb> m_probe;
    bool m_isActive = false;

    QMetaObject::Connection m_drawings;
    QTimer m_frameTimer; ///< For what no picture drives.
    QElapsedTimer m_clock;
    led::Fitting m_fitting;
    std::vector<Rgb> m_pixels;

    led::Rig m_playlistRig;
    std::optional<led::Playlist> m_playlist;
    qint64 m_playedUntil = 0; ///< Nanoseconds on m_clock.
    QString m_botsCaption;
};

} // namespace coil
