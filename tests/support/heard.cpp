#include "support/heard.h"

#include <QDataStream>

#include <complex>
#include <numbers>

namespace corbel {

namespace {

constexpr int heardFrames = 60;

std::size_t frameAt(double seconds) {
    return static_cast<std::size_t>(seconds * renderedRate);
}

} // namespace

double Recording::level(double from, double to, int side) const {
    double sum = 0;
    for (std::size_t frame = frameAt(from); frame < std::min(frameAt(to), samples.size() / 2); ++frame) {
        sum += std::pow(samples[2 * frame + (side == 1 ? 1 : 0)], 2) +
               std::pow(samples[2 * frame + (side == 0 ? 0 : 1)], 2);
    }
    return std::sqrt(sum / 2 / ((to - from) * renderedRate));
}

double Recording::tone(double hertz, double from, double to) const {
    std::complex<double> sum;
    for (std::size_t frame = frameAt(from); frame < frameAt(to); ++frame) {
        const double phase = 2 * std::numbers::pi * hertz * static_cast<double>(frame) / renderedRate;
        sum += std::polar(1.0, phase) * double{samples.at(2 * frame) + samples.at(2 * frame + 1)};
    }
    return 2 * std::abs(sum) / ((to - from) * renderedRate);
}

std::vector<double> Recording::onsets() const {
    constexpr double window = 0.01;
    std::vector<double> times;
    for (int index = 0; frameAt((index + 1) * window) <= samples.size() / 2; ++index) {
        const double time = index * window;
        const double before = index < 3 ? 0 : level(time - 3 * window, time - window);
        if (level(time, time + window) > 3 * before + 0.003 && (times.empty() || time > times.back() + 1.0 / 6)) {
            times.push_back(time);
        }
    }
    return times;
}

Listener::Listener() : mixer(SoundOutput::Samples, [this](const QString& text) { warnings += text; }) {
    mixer.volumes = {1, 1};
}

Recording Listener::hear(const Scene& scene, const Camera& ear, double seconds, const std::vector<SoundCue>& cues) {
    Soundscape soundscape = soundscapeOf(scene.world());
    soundscape.cues = cues;
    Recording recording;
    for (int frame = 0; frame < seconds * heardFrames; ++frame) {
        mixer.update(scene, soundscape, ear, 1.0 / heardFrames);
        std::ranges::copy(mixer.render(renderedRate / heardFrames), std::back_inserter(recording.samples));
    }
    return recording;
}

Recording Listener::hear(Session& session, const QString& replay, const std::function<void()>& eachFrame) {
    Scene scene(session.game().level, session.game().models);
    Recording recording;
    for (session.watch(parseReplay(replay, "test").value()); session.watching();) {
        session.skipTo(session.time() + 1.0 / heardFrames);
        scene.setStage(session.stage());
        mixer.update(scene, scene.stage()->soundscape, session.game().camera(), 1.0 / heardFrames);
        std::ranges::copy(mixer.render(renderedRate / heardFrames), std::back_inserter(recording.samples));
        if (eachFrame) {
            eachFrame();
        }
    }
    return recording;
}

QByteArray toneWav(const std::vector<double>& hertz, double seconds) {
    const auto frames = static_cast<quint32>(frameAt(seconds));
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    out.setByteOrder(QDataStream::LittleEndian);
    out.writeRawData("RIFF", 4);
    out << 36 + 2 * frames;
    out.writeRawData("WAVEfmt ", 8);
    out << quint32{16} << quint16{1} << quint16{1} << quint32{renderedRate} << quint32{2 * renderedRate} << quint16{2}
        << quint16{16};
    out.writeRawData("data", 4);
    out << 2 * frames;
    for (quint32 frame = 0; frame < frames; ++frame) {
        double value = 0;
        for (const double each : hertz) {
            value += 0.25 * std::sin(2 * std::numbers::pi * each * frame / renderedRate);
        }
        out << static_cast<qint16>(value * INT16_MAX);
    }
    return bytes;
}

} // namespace corbel
