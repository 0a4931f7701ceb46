
#include "render/shader_variants.h"
#include "core/text.h"
#include "formats/files.h"
#include "render/render_frame.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QRegularExpressionMatch>
#include <QStringLiteral>

#include <set>

namespace corbel {

namespace {

/// Drivers do not all report a source's number, so a file's goes into its line numbers.
constexpr int linesToAFile = 1000;

struct Declaration {
    const char* vertex;
    const char* fragment;
    std::vector<Setting> respondsTo;
};

const Declaration& declarationOf(ShaderKind kind) {
    using enum Setting;
    static const std::vector<Declaration> all{
        {"surface", "surface", {Geometry, View,   Bump,       Parallax,   Specular, Glow,       Detail,   CutOut,
                                Mirror,   Lights, CubeLights, FlatLights, Shadows,  Projectors, Hiding,   Coat,
                                Inside,   Paint,  Output,     Air,        Flicker,  Rooms,      KeyLights}},
        {"surface", "glass", {Geometry, Bump, Shadows, Hiding, Air, Rooms}},
        {"surface", "rain", {Geometry, Drops, Refraction, Blur, Halos, Shine, Hiding, Air}},
        {"surface", "water", {Shadows, Hiding, Air, Rooms}},
        {"surface", "caster", {Geometry, CutOut}},
        {"surface", "glass_back", {Geometry}},
        {"surface", "sky", {Hiding, Output, Air, Sky}},
        {"particle", "particle", {Air}},
        {"figure", "figure", {Output, Air}},
        {"ground_shadow", "ground_shadow", {Output}},
        {"shot_mark", "shot_mark", {Output}},
        {"screen", "room_blur"},
        {"screen", "bloom_blur"},
        {"screen", "shafts"},
        {"screen", "finish", {Output, Edges, Bloom, Shafts, Depth}},
        {"overlay", "overlay"},
    };
    return all[static_cast<int>(kind)];
}

constexpr std::array macros{"GEOMETRY", "VIEW",       "BUMP",   "PARALLAX",    "SPECULAR",    "GLOW",    "DETAIL",
                            "CUT_OUT",  "MIRROR",     "LIGHTS", "CUBE_LIGHTS", "FLAT_LIGHTS", "SHADOWS", "PROJECTORS",
                            "DROPS",    "REFRACTION", "BLUR",   "HALOS",       "SHINE",       "HIDING",  "COAT",
                            "INSIDE",   "PAINT",      "OUTPUT", "AIR",         "FLICKER",     "ROOMS",   "KEY_LIGHTS",
                            "SKY",      "EDGES",      "BLOOM",  "SHAFTS",      "DEPTH"};
static_assert(macros.size() == settingCount);

Result<QString> expanded(const QString& name, const QStringList& folders, QStringList& files, int depth = 0) {
    const auto folder =
        std::ranges::find_if(folders, [&](const QString& each) { return QFileInfo::exists(each + '/' + name); });
    constexpr int deepest = 8;
    if (depth > deepest) {
        return fail(Text::tr("The shader “%1” includes itself.").arg(name));
    }
    if (folder == folders.end()) {
        return fail(Text::tr("The shader “%1” is missing from “%2”. Install Corbel again.").arg(name, folders.last()));
    }
    const Result<QString> text = readText(files.emplace_back(*folder + '/' + name), megabyte);
    CORBEL_TRY(text);
    qsizetype number = files.size() * linesToAFile + 1;
    QString whole = QStringLiteral("#line %1\n").arg(number);
    for (const QString& line : text->split('\n')) {
        ++number;
        if (!line.startsWith("#include")) {
            whole += line + '\n';
            continue;
        }
        const Result<QString> inner = expanded(line.section('"', 1, 1), folders, files, depth + 1);
        CORBEL_TRY(inner);
        whole += *inner + QStringLiteral("#line %1\n").arg(number);
    }
    return whole;
}

/// It gets only those that it names. So variants that differ in the other stage have the same text for this one, and a
/// driver compiles that once.
QString withMacros(const QString& stage, const ShaderSettings& settings) {
    static const QRegularExpression capitals(R"(\b[A-Z_]+\b)");
    std::set<QString> named;
    for (const QRegularExpressionMatch& match : capitals.globalMatch(stage)) {
        named.insert(match.captured());
    }
    QString head = "#version 330 core\n";
    for (int index = 0; index < std::ssize(macros); ++index) {
        if (named.contains(macros[index])) {
            head += QStringLiteral("#define %1 %2\n").arg(macros[index]).arg(settings[static_cast<Setting>(index)]);
        }
    }
    return head + stage;
}

} // namespace

Variant::Variant(ShaderKind of, ShaderSettings wanted) : kind(of) {
    for (const Setting setting : declarationOf(kind).respondsTo) {
        settings = settings.with(setting, wanted[setting]);
    }
}

QString Variant::name() const {
    QString text = declarationOf(kind).fragment;
    for (const Setting setting : declarationOf(kind).respondsTo) {
        if (settings[setting] != 0) {
            text += QStringLiteral(" %1=%2").arg(macros[static_cast<int>(setting)]).arg(settings[setting]);
        }
    }
    return text;
}

Result<ShaderSource> ShaderSource::of(const Variant& variant, const QStringList& folders) {
    ShaderSource source;
    const Result<QString> common = expanded("common.glsl", folders, source.files);
    CORBEL_TRY(common);
    const Declaration& declaration = declarationOf(variant.kind);
    for (const int stage : {0, 1}) {
        const std::array files{declaration.vertex + QString(".vert.glsl"),
                               declaration.fragment + QString(".frag.glsl")};
        const Result<QString> own = expanded(files[stage], folders, source.files);
        CORBEL_TRY(own);
        source.stages[stage] = withMacros(*common + *own, variant.settings).toUtf8();
    }
    return source;
}

QString ShaderSource::located(const QString& log) const {
    // Mesa writes 0:12(3), NVIDIA 0(12) and AMD ERROR: 0:12.
    static const QRegularExpression place(R"(\b\d+[:(](\d{4,})(?:\)|\(\d+\))? ?: ?(.*))");
    const QRegularExpressionMatch match = place.match(log);
    const int number = match.captured(1).toInt();
    const QString file = files.value(number / linesToAFile - 1);
    if (file.isEmpty()) {
        return log.trimmed();
    }
    return Text::tr("%1, line %2: %3")
        .arg(QFileInfo(file).fileName(), QString::number(number % linesToAFile), match.captured(2));
}

} // namespace corbel
