#include "app/desktop/files/file_browser.h"

#include "app/desktop/forms/words.h"

#include <QDateTime>
#include <QLocale>
#include <QStandardPaths>

namespace coil {
namespace {

QString detailsOf(const QFileInfo& file) {
    const QLocale locale;
    return file.isDir() ? QString()
                        : locale.formattedDataSize(file.size(), 1, QLocale::DataSizeSIFormat) + " · " +
                              shownDate(file.lastModified().date());
}

} // namespace

FileBrowser::FileBrowser(QObject* parent) : QObject(parent) {
    using enum QStandardPaths::StandardLocation;
    std::vector<FileRow> places;
    for (const auto place : {HomeLocation, DesktopLocation, DocumentsLocation, DownloadLocation,
                             PicturesLocation, MoviesLocation})
        if (const QFileInfo folder(QStandardPaths::writableLocation(place)); folder.isDir())
            places.push_back(
                {place == HomeLocation ? tr("Home") : folder.fileName(), folder.filePath(), true});
    places.push_back({tr("Computer"), QDir::rootPath(), true});
    m_places.setRows(places);
}

void FileBrowser::setFolder(const QString& path) {
    QString nearest = path.isEmpty() ? QDir::homePath() : QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    while (!QFileInfo(nearest).isDir())
        nearest = QFileInfo(nearest).path();
    m_folder.setPath(nearest);
    list();
}

void FileBrowser::setSuffixes(const QStringList& suffixes) {
    m_suffixes = suffixes;
    list();
}

bool FileBrowser::choose(const QString& typed) {
    QString name = typed.trimmed();
    if (name.isEmpty())
        return false;
    if (name == "~" || name.startsWith("~/"))
        name.replace(0, 1, QDir::homePath());
    const QFileInfo file(m_folder, name);
    if (file.isDir())
        setFolder(file.filePath());
    else if (m_saves)
        chooseToSave(file);
    else
        chooseToOpen(file);
    return file.isDir();
}

void FileBrowser::chooseConfirmed(const QString& path) {
    m_toReplace = QDir::cleanPath(path);
    choose(path);
}

void FileBrowser::list() {
    QStringList patterns;
    for (const QString& suffix : std::as_const(m_suffixes))
        patterns.append("*." + suffix);
    std::vector<FileRow> rows;
    for (const QFileInfo& file :
         m_folder.entryInfoList(patterns, QDir::AllDirs | QDir::Files | QDir::NoDotAndDotDot,
                                QDir::DirsFirst | QDir::IgnoreCase))
        rows.push_back({file.fileName(), file.filePath(), file.isDir(), detailsOf(file)});
    m_entries.setRows(rows);
    setProblem(m_folder.isReadable() ? QString() : tr("You may not read this folder."));
    Q_EMIT listed();
}

void FileBrowser::chooseToOpen(const QFileInfo& file) {
    if (file.exists())
        Q_EMIT chosen(QDir::cleanPath(file.filePath()));
    else
        setProblem(tr("There is no file called “%1”.").arg(file.fileName()));
}

void FileBrowser::chooseToSave(QFileInfo file) {
    if (!m_suffixes.empty() && !m_suffixes.contains(file.suffix(), Qt::CaseInsensitive))
        file.setFile(file.filePath() + '.' + m_suffixes.front());
    const QString path = QDir::cleanPath(file.filePath());
    if (!file.dir().exists())
        setProblem(tr("There is no folder called “%1”.").arg(file.path()));
    else if (!QFileInfo(file.path()).isWritable())
        setProblem(tr("You may not write to this folder. Choose another."));
    else if (file.exists() && path != m_toReplace)
        setProblem(tr("“%1” exists already. Replace it?").arg(file.fileName()), path);
    else
        Q_EMIT chosen(path);
}

void FileBrowser::setProblem(const QString& problem, const QString& toReplace) {
    m_problem = problem;
    m_toReplace = toReplace;
    Q_EMIT changed();
}

} // namespace coil
