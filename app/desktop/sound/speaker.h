#pragma once

#include "app/base/worker.h"
#include "app/desktop/sound/mixer.h"
#include "app/desktop/sound/sound_output.h"
#include "app/desktop/sound/sounds.h"
#include "app/desktop/sound/volumes.h"

#include <QDeadlineTimer>
#include <QObject>
#include <QTimer>

namespace coil {

/// Plays the game's sounds without ever making its caller wait. A program has only one.
class Speaker : public QObject, public SoundOutput {
    Q_OBJECT

public:
    /// An open device mixes silence all the time, so it is closed after `restAfter` without a sound.
    explicit Speaker(QObject* parent = nullptr,
                     std::chrono::milliseconds restAfter = std::chrono::seconds(10));

    /// Opens the device, in the background. Before this, nothing plays.
    void start();
    /// An effect that has only just been played is dropped, unless it is now clearly louder.
    void play(const Sound& sound, float pan = 0, float gain = 1, int step = 0) override;
    /// It also keeps the device open, so
    /// that with the music turned off, a sound after a long silence is not late.
    void playMusic(const MusicPiece& piece, int intensity, std::chrono::milliseconds duration);
    void playMusic(const MusicPiece& piece, int intensity) override {
        playMusic(piece, intensity, std::chrono::milliseconds(400));
    }

    /// Applies to the sounds that start from now on.
    void setVolumes(const Volumes& volumes) { m_volumes = volumes; }

    /// Why there is no sound, for the user. Empty if all is well.
    QString problem() const { return m_problem; }

Q_SIGNALS:
    /// start() has finished, with or without a device.
    void started();
    void problemChanged();

private:
    struct Recent {
        QDeadlineTimer masksUntil;
        float amplitude = 0;
    };

    struct Music {
        const MusicPiece* piece = nullptr;
        int intensity = 0;
        float amplitude = 0;

        bool operator==(const Music&) const = default;
    };

    void openDevice();
    void setProblem(const QString& problem);

    Volumes m_volumes;
    QString m_problem;
    bool m_started = false;
    std::map<const Sound*, Recent> m_recent;
    Music m_music; ///< What was last asked of the mixer.
    QTimer m_restTimer{this};
    QTimer m_musicTimer{this};

    // These two belong to the worker.
    Mixer m_mixer;
    QDeadlineTimer m_nextTry;

    Worker m_worker; ///< Last, so that it finishes while the mixer still exists.
};

} // namespace coil
