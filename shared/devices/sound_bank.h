// The sounds that a device has been given, by name. Each file is read once, and a long one on another thread.
#pragma once

#include "devices/sound_device.h"

#include <future>
#include <map>

namespace corbel {

class SoundBank {
public:
    using Warn = std::function<void(const QString&)>;

    /// `warn` hears once of each sound that is missing or cannot be read.
    SoundBank(const SoundDevice& device, QString folder, Warn warn)
        : device_(device), folder_(std::move(folder)), warn_(std::move(warn)) {}
    /// No voice may be playing one of its sounds.
    ~SoundBank();
    Q_DISABLE_COPY_MOVE(SoundBank)

    /// Variations take turns. One from a point has a single channel. Nothing while it is being read, and 0 if it cannot
    /// be.
    std::optional<SoundDevice::Buffer> find(const QString& name, bool isFromPoint);

private:
    struct File {
        std::future<Result<Samples>> reading;
        SoundDevice::Buffer buffer = 0;
    };
    struct Entry {
        std::vector<File> files;
        std::size_t turn = 0;
    };

    const SoundDevice& device_;
    QString folder_;
    Warn warn_;
    std::map<std::pair<QString, bool>, Entry> entries_;
};

} // namespace corbel
