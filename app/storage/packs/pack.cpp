#include "app/storage/packs/pack.h"

#include "app/storage/level_library.h"
#include "core/base/refusal.h"
#include "core/base/wording.h"
#include "core/modes/configure.h"

#include <QDir>
#include <QScopeGuard>

#include <zip.h>

#include <set>

namespace coil {
namespace {

constexpr const char* kCampaignInPack = "campaign.coilcampaign";
constexpr zip_uint64_t kMaxPackBytes = zip_uint64_t{kMaxPackMegabytes} << 20;

std::string packIsTooLarge() {
    return "a pack may hold at most " + std::to_string(kMaxPackMegabytes) + " MB";
}

} // namespace

Pack::Pack(const QString& path) : m_name(path.toStdString()) {
    const QFileInfo file(path);
    if (!file.isFile())
        refuse(file.exists() ? "this is not an ordinary file" : "there is no such file");
    if (std::cmp_greater(file.size(), kMaxPackBytes))
        refuse(packIsTooLarge());
    open(zip_source_file_create(QFile::encodeName(path), 0, 0, nullptr));
}

Pack::Pack(std::string_view bytes, std::string name) : m_name(std::move(name)) {
    open(zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr));
}

void Pack::open(zip_source* source) {
    zip_error_t error;
    zip_error_init(&error);
    const auto forgetError = qScopeGuard([&error] { zip_error_fini(&error); });
    zip_t* archive = zip_open_from_source(source, ZIP_RDONLY, &error);
    if (!archive) {
        zip_source_free(source);
        refuse(std::string("this is not a whole pack (") + zip_error_strerror(&error) + ')');
    }
    m_archive.reset(archive, zip_discard);

    const std::string file = findCampaign();
    m_folder = file.substr(0, file.rfind('/') + 1);
    m_campaign = parseCampaign(read(file, kMaxCampaignMegabytes), m_name + '/' + file);
    if (m_campaign.id.empty()) // as in a folder that was zipped by hand
        m_campaign.id = m_campaign.author + '/' + m_campaign.name;
}

/// It checks the limits on its way.
std::string Pack::findCampaign() const {
    const zip_int64_t count = zip_get_num_entries(m_archive.get(), 0);
    if (count > kMaxPackFiles)
        refuse("a pack may hold at most " + std::to_string(kMaxPackFiles) + " files");
    std::vector<std::string> campaigns;
    zip_uint64_t room = kMaxPackBytes;
    for (zip_int64_t index = 0; index < count; ++index) {
        zip_stat_t file;
        if (zip_stat_index(m_archive.get(), index, 0, &file) != 0)
            refuse(zip_strerror(m_archive.get()));
        if (file.size > room)
            refuse(packIsTooLarge());
        room -= file.size;
        // macOS adds a hidden companion to each file that it zips.
        if (const QString name = QString::fromUtf8(file.name).section('/', -1);
            name.endsWith(QString::fromUtf8(kCampaignSuffix), Qt::CaseInsensitive) && !name.startsWith('.'))
            campaigns.emplace_back(file.name);
    }
    if (campaigns.size() != 1)
        refuse("a pack holds one .coilcampaign file, and this holds " + std::to_string(campaigns.size()));
    return campaigns.front();
}

std::string Pack::read(const std::string& file, int maxMegabytes) const {
    zip_stat_t stated;
    if (zip_stat(m_archive.get(), file.c_str(), 0, &stated) != 0)
        refuse("it holds no " + inQuotes(file));
    if (stated.size > static_cast<zip_uint64_t>(maxMegabytes) << 20)
        refuse(inQuotes(file) + " may hold at most " + std::to_string(maxMegabytes) + " MB");
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> stream(
        zip_fopen_index(m_archive.get(), stated.index, 0), zip_fclose);
    if (!stream)
        refuse(inQuotes(file) + ": " + zip_strerror(m_archive.get()));
    std::string bytes(stated.size, '\0');
    char beyond = 0; // Only a read at the very end has the checksum compared.
    if (zip_fread(stream.get(), bytes.data(), bytes.size()) != std::ssize(bytes) ||
        zip_fread(stream.get(), &beyond, 1) != 0)
        refuse(inQuotes(file) + " is damaged");
    return bytes;
}

std::string Pack::levelText(const std::string& entry) const {
    const std::string file = QDir::cleanPath(QString::fromStdString(m_folder + entry)).toStdString();
    const bool lacksSuffix = zip_name_locate(m_archive.get(), (file + ".coil").c_str(), 0) >= 0 &&
                             zip_name_locate(m_archive.get(), file.c_str(), 0) < 0;
    return read(lacksSuffix ? file + ".coil" : file, kMaxLevelMegabytes);
}

void Pack::checkLevels() const {
    for (std::set<std::string> checked; const Campaign::Step& step : m_campaign.steps)
        if (!isBuiltInLevel(step.level) && checked.insert(step.level).second)
            levelFrom(levelFileOf(levelText(step.level), m_name + '/' + step.level));
}

void Pack::refuse(const std::string& cause) const {
    throw Refusal(m_name + ": " + cause);
}

std::string Pack::bytesOf(const Campaign& campaign, const Files& levels) {
    const auto require = [](bool succeeded) {
        if (!succeeded) // Only memory is written to.
            throw std::bad_alloc();
    };
    const std::unique_ptr<zip_source_t, void (*)(zip_source_t*)> buffer(
        zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    zip_t* archive = zip_open_from_source(buffer.get(), ZIP_TRUNCATE, nullptr);
    require(archive != nullptr);
    zip_source_keep(buffer.get());
    const auto add = [&](const std::string& name, const std::string& bytes) {
        require(zip_file_add(archive, name.c_str(), zip_source_buffer(archive, bytes.data(), bytes.size(), 0),
                             ZIP_FL_ENC_GUESS) >= 0);
    };
    const std::string text = campaignText(campaign);
    add(kCampaignInPack, text); // first, so that kindOfFile() knows a pack
    for (const auto& [name, bytes] : levels)
        add(name, bytes);
    require(zip_close(archive) == 0);

    zip_stat_t written;
    require(zip_source_stat(buffer.get(), &written) == 0 && zip_source_open(buffer.get()) == 0);
    std::string bytes(written.size, '\0');
    require(zip_source_read(buffer.get(), bytes.data(), bytes.size()) == std::ssize(bytes));
    return bytes;
}

} // namespace coil
