#include "render/shader_cache.h"
#include "core/text.h"
#include "formats/files.h"
#include "formats/sealed_file.h"

#include <QCryptographicHash>
#include <QDir>
#include <QOpenGLContext>
#include <QOpenGLExtraFunctions>
#include <QtEndian>

namespace corbel {

namespace {

const SealedFormat binaryFormat{"CORBELSH", 1, "%1", 0};

QOpenGLExtraFunctions& extras() {
    return *QOpenGLContext::currentContext()->extraFunctions();
}

} // namespace

ShaderCache::ShaderCache(Gl& gl, QStringList folders, QString binaries) : gl_(gl), folders_(std::move(folders)) {
    GLint formats = 0;
    if (QOpenGLContext::currentContext()->hasExtension("GL_ARB_get_program_binary")) {
        gl.glGetIntegerv(GL_NUM_PROGRAM_BINARY_FORMATS, &formats);
    }
    binaries_ = formats > 0 ? std::move(binaries) : QString();
    for (const GLenum name : {GL_VENDOR, GL_RENDERER, GL_VERSION}) {
        driver_ += reinterpret_cast<const char*>(gl.glGetString(name));
    }
    const auto outdate = [this] {
        for (auto& [variant, entry] : entries_) {
            entry.current = false;
            entry.error.clear();
        }
        if (changed) {
            changed();
        }
    };
    QObject::connect(&watcher_, &QFileSystemWatcher::fileChanged, outdate);
    QObject::connect(&watcher_, &QFileSystemWatcher::directoryChanged, outdate);
    watcher_.addPaths(folders_);
}

const GlProgram* ShaderCache::program(const Variant& variant) {
    Entry& entry = entries_[variant];
    if (!entry.current) {
        entry.current = true;
        entry.error.clear();
        if (const Result<> renewed = renew(variant, entry); !renewed) {
            entry.error = Text::tr("The shader “%1” does not compile. %2").arg(variant.name(), renewed.error().message);
        }
    }
    return entry.program.get();
}

QString ShaderCache::error() const {
    const auto failed = std::ranges::find_if(entries_, [](const auto& entry) { return !entry.second.error.isEmpty(); });
    return failed == entries_.end() ? QString() : failed->second.error;
}

Result<> ShaderCache::renew(const Variant& variant, Entry& entry) {
    const Result<ShaderSource> source = ShaderSource::of(variant, folders_);
    CORBEL_TRY(source);
    watcher_.addPaths(source->files);
    const QByteArray key =
        QCryptographicHash::hash(driver_ + source->stages[0] + source->stages[1], QCryptographicHash::Sha1).toHex();
    if (key == entry.key) {
        return {};
    }
    const QString path = binaries_.isEmpty() ? QString() : binaries_ + '/' + key;
    auto program = std::make_unique<GlProgram>(gl_);
    if (loadBinary(*program, path)) {
        ++fromDisk;
    } else {
        CORBEL_TRY(compile(*program, *source));
        ++compiled;
        storeBinary(*program, path);
    }
    program->assignUnits();
    entry.program = std::move(program);
    entry.key = key;
    return {};
}

bool ShaderCache::isLinked(const GlProgram& program) const {
    GLint linked = 0;
    gl_.glGetProgramiv(program.id(), GL_LINK_STATUS, &linked);
    return linked != 0;
}

bool ShaderCache::loadBinary(const GlProgram& program, const QString& path) {
    if (path.isEmpty()) {
        return false;
    }
    const Result<QByteArray> body = readBytes(path, 64 * megabyte).and_then([](const QByteArray& bytes) {
        return unseal(binaryFormat, bytes, {});
    });
    if (!body || body->size() <= 4) {
        return false;
    }
    extras().glProgramBinary(program.id(), qFromUnaligned<GLenum>(body->data()), body->data() + 4,
                             static_cast<GLsizei>(body->size() - 4));
    return isLinked(program);
}

void ShaderCache::storeBinary(const GlProgram& program, const QString& path) {
    if (path.isEmpty() || !QDir().mkpath(binaries_)) {
        return;
    }
    GLint length = 0;
    GLenum format = 0;
    gl_.glGetProgramiv(program.id(), GL_PROGRAM_BINARY_LENGTH, &length);
    QByteArray body(length + 4, 0);
    extras().glGetProgramBinary(program.id(), length, nullptr, &format, body.data() + 4);
    qToUnaligned(format, body.data());
    writeBytes(path, seal(binaryFormat, body)); // If that fails, the next start compiles again.
}

Result<> ShaderCache::compile(const GlProgram& program, const ShaderSource& source) {
    std::array<char, 2048> log{};
    for (const int stage : {0, 1}) {
        const GLuint shader = gl_.glCreateShader(stage == 0 ? GL_VERTEX_SHADER : GL_FRAGMENT_SHADER);
        const char* text = source.stages[stage].constData();
        GLint sound = 0;
        gl_.glShaderSource(shader, 1, &text, nullptr);
        gl_.glCompileShader(shader);
        gl_.glGetShaderiv(shader, GL_COMPILE_STATUS, &sound);
        gl_.glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
        gl_.glAttachShader(program.id(), shader);
        gl_.glDeleteShader(shader);
        if (sound == 0) {
            return fail(source.located(log.data()));
        }
    }
    if (!binaries_.isEmpty()) {
        extras().glProgramParameteri(program.id(), GL_PROGRAM_BINARY_RETRIEVABLE_HINT, GL_TRUE);
    }
    gl_.glLinkProgram(program.id());
    gl_.glGetProgramInfoLog(program.id(), log.size(), nullptr, log.data());
    if (!isLinked(program)) {
        return fail(source.located(log.data()));
    }
    return {};
}

} // namespace corbel
