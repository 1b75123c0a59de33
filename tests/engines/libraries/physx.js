// This build loads only in a browser, which cannot find a package by its name.
import loadPhysX from "../../node_modules/physx-js-webidl/physx-js-webidl.mjs";

const PhysX = await loadPhysX();
const version = PhysX.PHYSICS_VERSION;
const scale = new PhysX.PxTolerancesScale();
const foundation = PhysX.CreateFoundation(
  version,
  new PhysX.PxDefaultAllocator(),
  new PhysX.PxDefaultErrorCallback(),
);
const physics = PhysX.CreatePhysics(version, foundation, scale);

function place(body) {
  const { x, y, z } = body.getGlobalPose().p;
  return [x, y, z];
}

export function fly({ gravity, tick, damping }, shots) {
  const description = new PhysX.PxSceneDesc(scale);
  description.gravity = new PhysX.PxVec3(...gravity);
  description.cpuDispatcher = PhysX.DefaultCpuDispatcherCreate(0);
  description.filterShader = PhysX.DefaultFilterShader();
  const scene = physics.createScene(description);
  const origin = new PhysX.PxTransform(PhysX.PxIDENTITYEnum.PxIdentity);

  // The bodies have no shapes, so they pass through each other.
  const flights = shots.map(({ velocity, ticks }) => {
    const body = physics.createRigidDynamic(origin);
    if (damping !== undefined) body.setLinearDamping(damping);
    scene.addActor(body);
    body.setLinearVelocity(new PhysX.PxVec3(...velocity));
    return { body, ticks, path: [place(body)] };
  });
  for (let flying = flights; flying.length;) {
    scene.simulate(tick);
    scene.fetchResults(true);
    for (const { body, path } of flying) path.push(place(body));
    flying = flying.filter(({ path, ticks }) => path.length <= ticks);
  }
  scene.release();
  return flights.map(({ path }) => path);
}
