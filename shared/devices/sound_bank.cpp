#include "devices/sound_bank.h"

#include "core/text.h"

namespace corbel {

SoundBank::~SoundBank() {
    for (const auto& [key, entry] : entries_) {
        for (const File& file : entry.files) {
            device_.release(file.buffer);
        }
    }
}

std::optional<SoundDevice::Buffer> SoundBank::find(const QString& name, bool isFromPoint) {
    constexpr qint64 mostBytesAtOnce = 100000; // Reading this much takes a few milliseconds.
    const auto [found, isNew] = entries_.try_emplace({name, isFromPoint});
    Entry& entry = found->second;
    if (isNew) {
        for (const QString& path : findSoundFiles(name, folder_)) {
            const std::launch when =
                QFileInfo(path).size() > mostBytesAtOnce ? std::launch::async : std::launch::deferred;
            entry.files.push_back({std::async(when, loadSound, path, isFromPoint ? 1 : 2)});
        }
        if (entry.files.empty()) {
            warn_(Text::tr("The sound “%1” is missing. Put its file back, or choose another.").arg(name));
        }
    }
    if (entry.files.empty()) {
        return 0;
    }
    File& file = entry.files[entry.turn % entry.files.size()];
    if (file.reading.valid()) {
        if (file.reading.wait_for(std::chrono::seconds(0)) == std::future_status::timeout) {
            return std::nullopt;
        }
        if (const Result<Samples> samples = file.reading.get()) {
            file.buffer = device_.upload(*samples);
        } else {
            warn_(samples.error().message);
        }
    }
    ++entry.turn;
    return file.buffer;
}

} // namespace corbel
