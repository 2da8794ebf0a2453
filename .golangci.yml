version: "2"

linters:
  default: standard
  enable:
    - copyloopvar
    - depguard
    - errorlint
    - gocritic
    - intrange
    - misspell # With no locale it accepts UK spelling beside the US spelling of glTF and Go.
    - nilerr
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usetesting
    - wastedassign

  settings:
    nolintlint:
      require-explanation: true
      require-specific: true

    # Imports run one way: commands, kiln, bake, the stages, scene and bvh, kernel. Each rule denies the whole
    # module and then allows what lies below, so a new package cannot be imported until it is given a place.
    # A name stands for all packages that start with it, unless it ends in $.
    depguard:
      rules:
        commands:
          list-mode: lax
          files:
            - "**/cmd/**"
            - "!$test"
          allow:
            - github.com/kiln-bake/kiln$
          deny:
            - pkg: github.com/kiln-bake/kiln
              desc: commands use only the public package
        stages:
          list-mode: lax
          files:
            - "**/internal/{load,export,atlas,site,clip,effort,maps,cache,finish,sky,trace,output,bury,check,denoise,divide,mips,oidn,seam,walls,encode,lpe,probe,state,tangent,vertex}/**"
          allow:
            - github.com/kiln-bake/kiln/internal/atlas
            - github.com/kiln-bake/kiln/internal/bvh
            - github.com/kiln-bake/kiln/internal/bury
            - github.com/kiln-bake/kiln/internal/cache
            - github.com/kiln-bake/kiln/internal/check
            - github.com/kiln-bake/kiln/internal/clip
            - github.com/kiln-bake/kiln/internal/denoise
            - github.com/kiln-bake/kiln/internal/divide
            - github.com/kiln-bake/kiln/internal/effort
            - github.com/kiln-bake/kiln/internal/encode
            - github.com/kiln-bake/kiln/internal/export
            - github.com/kiln-bake/kiln/internal/finish
            - github.com/kiln-bake/kiln/internal/format/
            - github.com/kiln-bake/kiln/internal/gpu
            - github.com/kiln-bake/kiln/internal/huge
            - github.com/kiln-bake/kiln/internal/kernel
            - github.com/kiln-bake/kiln/internal/load
            - github.com/kiln-bake/kiln/internal/lpe
            - github.com/kiln-bake/kiln/internal/maps
            - github.com/kiln-bake/kiln/internal/mips
            - github.com/kiln-bake/kiln/internal/native
            - github.com/kiln-bake/kiln/internal/oidn
            - github.com/kiln-bake/kiln/internal/output
            - github.com/kiln-bake/kiln/internal/outside
            - github.com/kiln-bake/kiln/internal/parallel
            - github.com/kiln-bake/kiln/internal/pixels
            - github.com/kiln-bake/kiln/internal/probe
            - github.com/kiln-bake/kiln/internal/scene
            - github.com/kiln-bake/kiln/internal/seam
            - github.com/kiln-bake/kiln/internal/site
            - github.com/kiln-bake/kiln/internal/sky
            - github.com/kiln-bake/kiln/internal/spell
            - github.com/kiln-bake/kiln/internal/state
            - github.com/kiln-bake/kiln/internal/tangent
            - github.com/kiln-bake/kiln/internal/trace
            - github.com/kiln-bake/kiln/internal/vertex
            - github.com/kiln-bake/kiln/internal/walls
          deny:
            - pkg: github.com/kiln-bake/kiln
              desc: a stage never imports bake or the public package
        geometry:
          list-mode: lax
          files:
            - "**/internal/{scene,bvh}/**"
          allow:
            - github.com/kiln-bake/kiln/internal/bvh
            - github.com/kiln-bake/kiln/internal/huge
            - github.com/kiln-bake/kiln/internal/kernel
            - github.com/kiln-bake/kiln/internal/outside
            - github.com/kiln-bake/kiln/internal/parallel
            - github.com/kiln-bake/kiln/internal/pixels
            - github.com/kiln-bake/kiln/internal/scene
          deny:
            - pkg: github.com/kiln-bake/kiln
              desc: scene and bvh lie below the stages
        formats:
          list-mode: lax
          files:
            - "**/internal/format/**"
          allow:
            - github.com/kiln-bake/kiln/internal/format/
            - github.com/kiln-bake/kiln/internal/outside
            - github.com/kiln-bake/kiln/internal/parallel
            - github.com/kiln-bake/kiln/internal/pixels
          deny:
            - pkg: github.com/kiln-bake/kiln
              desc: formats know bytes, not baking
        drivers:
          list-mode: lax
          files:
            - "**/internal/gpu/{compute,opencl,vulkan}/**"
          allow:
            - github.com/kiln-bake/kiln/internal/gpu/compute
            - github.com/kiln-bake/kiln/internal/native
            - github.com/kiln-bake/kiln/internal/outside
          deny:
            - pkg: github.com/kiln-bake/kiln
              desc: drivers know buffers and programs, not baking
        device:
          list-mode: lax
          files:
            - "**/internal/gpu/**"
          allow:
            - github.com/kiln-bake/kiln/internal/gpu
            - github.com/kiln-bake/kiln/internal/kernel
            - github.com/kiln-bake/kiln/internal/native
            - github.com/kiln-bake/kiln/internal/outside
            - github.com/kiln-bake/kiln/internal/parallel
          deny:
            - pkg: github.com/kiln-bake/kiln
              desc: of baking, a device knows only the kernel
        kernel-tests:
          list-mode: lax
          files:
            - "**/internal/kernel/*_test.go"
          allow:
            - github.com/kiln-bake/kiln/internal/bvh
            - github.com/kiln-bake/kiln/internal/huge
            - github.com/kiln-bake/kiln/internal/kernel
            - github.com/kiln-bake/kiln/internal/outside
            - github.com/kiln-bake/kiln/internal/parallel
            - github.com/kiln-bake/kiln/internal/pixels
            - github.com/kiln-bake/kiln/internal/scene
          deny:
            - pkg: github.com/kiln-bake/kiln
              desc: the kernel is tested without the stages
        leaves:
          list-mode: lax
          files:
            - "**/internal/{huge,native,pixels,parallel,spell}/**"
          deny:
            - pkg: github.com/kiln-bake/kiln
              desc: these import nothing of Kiln
        test-support:
          list-mode: lax
          files:
            - "**/internal/outside/**"
          allow:
            - github.com/kiln-bake/kiln/internal/outside
            - github.com/kiln-bake/kiln/internal/pixels
          deny:
            - pkg: github.com/kiln-bake/kiln
              desc: any test may import these, so they import only pixels
        bake:
          list-mode: lax
          files:
            - "**/internal/bake/**"
          allow:
            - github.com/kiln-bake/kiln/internal/
          deny:
            - pkg: github.com/kiln-bake/kiln
              desc: bake lies below the public package
        kernel:
          list-mode: strict
          files:
            - "**/internal/kernel/**"
            - "!$test"
          allow:
            - math$
            - math/bits$
        product:
          list-mode: lax
          files:
            - "!$test"
            - "!**/internal/outside/**"
            - "!**/internal/gpu/compute/computetest/**"
            - "!**/internal/gpu/gputest/**"
          deny:
            - pkg: github.com/kiln-bake/kiln/internal/gpu/gputest
              desc: it is only for tests
            - pkg: github.com/kiln-bake/kiln/internal/gpu/compute/computetest
              desc: it is only for tests
            - pkg: github.com/kiln-bake/kiln/internal/outside
              desc: it is only for tests

  exclusions:
    presets:
      - std-error-handling # Printing, and closing or removing on the way out.
    rules:
      - path: internal/gpu/vulkan/header_
        linters: [unused]
        text: "^field " # The driver reads them.

formatters:
  enable:
    - gofmt
    - goimports
  settings:
    goimports:
      local-prefixes:
        - github.com/kiln-bake/kiln

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
