#pragma once

#include "core/level/campaign.h"

#include <QString>

#include <map>
#include <memory>

struct zip;
struct zip_source;

namespace coil {

inline constexpr const char* kPackSuffix = ".coilpack";
/// For the file, and also for all that it holds once unpacked.
inline constexpr int kMaxPackMegabytes = 128;
inline constexpr int kMaxPackFiles = 1000;

inline bool isPackFile(const QString& path) {
    return path.endsWith(kPackSuffix, Qt::CaseInsensitive);
}

/// A ZIP file that holds one campaign and its levels. It is read where it lies and never unpacked, so no name
/// in it can reach the file system. Everything here throws Refusal.
class Pack {
public:
    using Files = std::map<std::string, std::string>; ///< Their bytes, by their names.

    explicit Pack(const QString& path);
    /// The bytes must outlive it. `name` stands for them in messages.
    Pack(std::string_view bytes, std::string name);

    /// It always has an id.
    const Campaign& campaign() const { return m_campaign; }
    /// By a path from the campaign's folder, which need not end in `.coil`.
    std::string levelText(const std::string& entry) const;
    /// Refuses the first level that cannot be read.
    void checkLevels() const;

    /// The file of a pack that holds these.
    static std::string bytesOf(const Campaign& campaign, const Files& levels);

private:
    void open(zip_source* source);
    std::string findCampaign() const;
    std::string read(const std::string& file, int maxMegabytes) const;
    [[noreturn]] void refuse(const std::string& cause) const;

    std::string m_name;
    std::shared_ptr<zip> m_archive;
    std::string m_folder; ///< Of the campaign within the archive: empty, or ending in a slash.
    Campaign m_campaign;
};

} // namespace coil
