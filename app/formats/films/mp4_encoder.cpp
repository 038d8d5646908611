#include "app/formats/films/encoder.h"
#include "app/storage/write_file.h"
#include "core/base/refusal.h"

#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryFile>

namespace coil {
namespace {

using namespace Qt::StringLiterals;

constexpr int kPatience = 120'000; // milliseconds
constexpr int kCopiedAtOnce = 1 << 20;

/// H.264 as browsers and phones play it: even sides, half-size colour in BT.709, and the index first.
QStringList argumentsFor(FilmShape shape) {
    return u"-nostdin -loglevel error -y -f rawvideo -pixel_format rgb24 -video_size %1x%2 -framerate %3 -i "
           u"- "
           "-vf pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709 -pix_fmt yuv420p -colorspace "
           "bt709 "
           "-color_primaries bt709 -color_trc iec61966-2-1 -c:v libx264 -preset veryfast -crf 18 "
           "-movflags +faststart -f mp4"_s.arg(shape.width)
               .arg(shape.height)
               .arg(shape.framesPerSecond)
               .split(u' ');
}

/// ffmpeg must go back in what it writes, so it gets a scratch file, which is copied at the end.
class Mp4Encoder : public Encoder {
public:
    Mp4Encoder(QIODevice& file, FilmShape shape) : m_file(file) {
        const QString program = findFfmpeg();
        if (program.isEmpty())
            throw Refusal("an MP4 needs the program ffmpeg, which is not installed; a GIF does not");
        if (!m_scratch.open())
            throw Refusal("no scratch file could be made: " + m_scratch.errorString().toStdString());
        m_ffmpeg.setProcessChannelMode(QProcess::MergedChannels);
        m_ffmpeg.start(program, argumentsFor(shape) << "file:" + m_scratch.fileName());
        require(m_ffmpeg.waitForStarted(kPatience));
    }

    ~Mp4Encoder() override {
        m_ffmpeg.kill();
        m_ffmpeg.waitForFinished();
    }

    void add(std::span<const Rgb> picture) override {
        require(m_ffmpeg.state() == QProcess::Running);
        m_ffmpeg.write(reinterpret_cast<const char*>(picture.data()), picture.size_bytes());
        while (m_ffmpeg.bytesToWrite() > 0)
            require(m_ffmpeg.waitForBytesWritten(kPatience));
    }

    void finish() override {
        m_ffmpeg.closeWriteChannel();
        require(m_ffmpeg.waitForFinished(kPatience) && m_ffmpeg.exitStatus() == QProcess::NormalExit &&
                m_ffmpeg.exitCode() == 0);
        for (QByteArray part; !(part = m_scratch.read(kCopiedAtOnce)).isEmpty();)
            writeAll(m_file, part.toStdString());
    }

private:
    void require(bool succeeded) {
        if (succeeded)
            return;
        m_ffmpeg.waitForFinished(1000); // for its last words
        const QByteArray words = m_ffmpeg.readAll().trimmed().split('\n').last();
        throw Refusal("ffmpeg failed: " +
                      (words.isEmpty() ? m_ffmpeg.errorString().toUtf8() : words).toStdString());
    }

    QIODevice& m_file;
    QTemporaryFile m_scratch;
    QProcess m_ffmpeg;
};

} // namespace

std::unique_ptr<Encoder> makeMp4Encoder(QIODevice& file, FilmShape shape) {
    return std::make_unique<Mp4Encoder>(file, shape);
}

QString findFfmpeg() {
    return QStandardPaths::findExecutable(u"ffmpeg"_s);
}

} // namespace coil
