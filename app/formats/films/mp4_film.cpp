#include "app/formats/films/film.h"

#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryFile>
#include <QtEndian>

namespace coil {
namespace {

using namespace Qt::StringLiterals;

constexpr int kPatience = 120'000; // milliseconds
constexpr int kCopiedAtOnce = 1 << 20;

/// H.264 as browsers and phones play it: even sides, half-size colour in BT.709, and the index first. Newer
/// versions of ffmpeg take the colour tags from the frames, and older ones from the options.
QStringList argumentsFor(FilmShape shape, const QString& soundPath) {
    QStringList arguments = u"-nostdin -loglevel error -y -f rawvideo -pixel_format rgb24 -video_size %1x%2 "
                            "-framerate %3 -i -"_s.arg(shape.width)
                                .arg(shape.height)
                                .arg(shape.framesPerSecond)
                                .split(u' ');
    if (!soundPath.isEmpty())
        arguments << u"-f f32le -ar %1 -ac 2 -i"_s.arg(kFilmSampleRate).split(u' ') << "file:" + soundPath
                  << u"-c:a aac -b:a 160k"_s.split(u' ');
    // Colours are converted while the picture is small.
    const QString conversion =
        shape.scale > 1
            ? u"scale=out_color_matrix=bt709,format=yuv444p,scale=ceil(iw*%1/2)*2:ceil(ih*%1/2)*2:flags=neighbor,"_s
                  .arg(shape.scale)
            : u"pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709,"_s;
    return arguments << u"-vf %1format=yuv420p,"
                        "setparams=colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1 "
                        "-colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 "
                        "-c:v libx264 -preset veryfast -crf 18 -movflags +faststart -f mp4"_s.arg(conversion)
                            .split(u' ');
}

/// On a full disk ffmpeg 5.1 still exits with 0. A whole MP4 is boxes, each starting with its size, that end
/// where the file does, and one of them is the index.
bool isWholeMp4(QFile& file) {
    constexpr quint32 kLongSizeFollows = 1;
    bool hasIndex = false;
    qint64 next = 0;
    while (next < file.size() && file.seek(next)) {
        const QByteArray head = file.read(16).leftJustified(16, '\0');
        const auto shortSize = qFromBigEndian<quint32>(head.data());
        const qint64 size =
            shortSize == kLongSizeFollows ? qFromBigEndian<qint64>(head.data() + 8) : shortSize;
        if (size < 8 || size > file.size() - next)
            return false;
        hasIndex |= head.sliced(4, 4) == "moov";
        next += size;
    }
    return hasIndex;
}

/// ffmpeg must go back in what it writes, so it gets a scratch file, which is copied at the end.
class Mp4Film : public Film {
public:
    Mp4Film(const QString& path, FilmShape shape, const QString& soundPath)
        : Film(path, FileKind::Mp4, shape) {
        const QString program = findFfmpeg();
        if (program.isEmpty())
            m_file.refuse("an MP4 needs the program ffmpeg, which is not installed; a GIF does not");
        if (!m_scratch.open())
            m_file.refuse("no scratch file could be made: " + m_scratch.errorString().toStdString());
        m_ffmpeg.setProcessChannelMode(QProcess::MergedChannels);
        m_ffmpeg.start(program, argumentsFor(shape, soundPath) << "file:" + m_scratch.fileName());
        require(m_ffmpeg.waitForStarted(kPatience));
    }

    ~Mp4Film() override {
        m_ffmpeg.kill();
        m_ffmpeg.waitForFinished();
    }

    void encode(std::span<const Rgb> picture) override {
        require(m_ffmpeg.state() == QProcess::Running);
        m_ffmpeg.write(reinterpret_cast<const char*>(picture.data()), picture.size_bytes());
        while (m_ffmpeg.bytesToWrite() > 0)
            require(m_ffmpeg.waitForBytesWritten(kPatience));
    }

    void finishEncoding() override {
        m_ffmpeg.closeWriteChannel();
        require(m_ffmpeg.waitForFinished(kPatience) && m_ffmpeg.exitStatus() == QProcess::NormalExit &&
                m_ffmpeg.exitCode() == 0 && isWholeMp4(m_scratch));
        m_scratch.seek(0);
        for (QByteArray part; !(part = m_scratch.read(kCopiedAtOnce)).isEmpty();)
            m_file.write(part.toStdString());
        if (!m_scratch.atEnd())
            m_file.refuse("the scratch file could not be read: " + m_scratch.errorString().toStdString());
    }

private:
    void require(bool succeeded) {
        if (succeeded)
            return;
        m_ffmpeg.waitForFinished(1000); // for its last words
        const QByteArray words = m_ffmpeg.readAll().trimmed().split('\n').last();
        m_file.refuse("ffmpeg failed: " +
                      (words.isEmpty() ? "it gave no whole film"_ba : words).toStdString());
    }

    QTemporaryFile m_scratch;
    QProcess m_ffmpeg;
};

} // namespace

std::unique_ptr<Film> startMp4(const QString& path, FilmShape shape, const QString& soundPath) {
    return std::make_unique<Mp4Film>(path, shape, soundPath);
}

QString findFfmpeg() {
    return QStandardPaths::findExecutable(u"ffmpeg"_s);
}

} // namespace coil
